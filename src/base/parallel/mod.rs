//! The one way in which work is shared among threads: ordered, bounded and cancellable.
//!
//! Workers take jobs from one iterator and write what they find into a buffer for each job. The
//! calling thread consumes the buffers in the order of the jobs.
//!
//! ```text
//!    jobs ---> worker A ---> [ job 4: open     ] ---> consumer, on the calling thread
//!         \                  [ job 5: finished ]
//!          \-> worker B ---> [ job 6: open     ]
//! ```
//!
//! - **Ordered.** The consumer sees the same output on any number of threads. It reads the first
//!   job's buffer while that is still being written, so nothing that is next in line is held back.
//! - **Bounded.** A worker that is far ahead of the consumer waits, so the jobs may be endless.
//! - **Cancellable.** Once the consumer breaks, no job is begun, and those that run are told.
//!
//! With one thread, or where none can be started, as in a browser, the calling thread does it all.
//!
//! ```
//! use std::ops::ControlFlow;
//! use pavane::generate::Generator;
//!
//! let generator = Generator::new(7);
//! let mut lines = Vec::new();
//! pavane::parallel::map(2, 0..4, |number| generator.puzzle(number), |made| {
//!     lines.push(made.map(|made| made.puzzle().to_string()));
//!     ControlFlow::Continue(())
//! });
//! assert_eq!(lines[3], Ok(generator.puzzle(3)?.puzzle().to_string()));
//! # Ok::<(), pavane::generate::GenerateError>(())
//! ```

mod queue;
mod worker;

pub use queue::Buffer;
pub(crate) use worker::{MAX_THREADS, share};
pub use worker::{Worker, map, run};
