//! Running a command over its inputs: reading, sharing out, and writing the answers in order.
//!
//! ```text
//!    input -> records, problems, numbers -> pipeline -> answers, output -> writer -> destination
//!             (each a Source of jobs)       (threads)   (what a command     (in order,   messages
//!                                                        writes to)          buffered)   progress
//! ```
//!
//! A command sets up a [`Run`], and gives it a closure that answers one job.

mod answers;
mod destination;
mod input;
mod messages;
mod output;
mod pipeline;
mod problems;
mod progress;
mod records;
mod runner;
mod source;
mod writer;

pub use answers::Answers;
pub use destination::Destination;
pub use input::{Input, only_record};
pub use messages::Topic;
pub use output::Output;
pub use pipeline::lock;
pub use runner::Run;
