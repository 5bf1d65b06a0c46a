//! Time limits and progress. WebAssembly has no clock, so the library's poll asks JavaScript's.

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicU64, Ordering};

use js_sys::{Date, Function};
use pavane::{Progress, Solver, Stopped};
use wasm_bindgen::prelude::*;

use crate::values::Result;

/// A person sees no more than this many reports of progress.
const MILLISECONDS_A_REPORT: u64 = 100;

/// For the memo of a count. A phone's browser ends a page that takes much more.
const MEMORY: usize = 128 << 20;

#[wasm_bindgen(typescript_custom_section)]
const LIMITS: &str = r#"
/** When a search gives up, and whom it tells how far it is. */
export interface Limits {
    /** In seconds. */
    timeout?: number;
    /** Is called ten times a second, with an estimate from 0 to 1. It is 0 where there is none. */
    onProgress?: (fraction: number) => void;
}
"#;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "Limits")]
    pub type Limits;

    #[wasm_bindgen(method, getter)]
    fn timeout(this: &Limits) -> JsValue;

    #[wasm_bindgen(method, getter, js_name = onProgress)]
    fn on_progress(this: &Limits) -> Option<Function>;
}

pub fn library_limits(given: Option<Limits>) -> Result<pavane::Limits> {
    let Some(given) = given else {
        return Ok(pavane::Limits::new());
    };
    let seconds = match given.timeout() {
        timeout if timeout.is_undefined() => f64::INFINITY,
        timeout => (timeout.as_f64().filter(|&seconds| seconds >= 0.0))
            .ok_or_else(|| JsError::new("`timeout` must be a number of seconds, from 0"))?,
    };
    let (start, on_progress) = (Date::now(), given.on_progress());
    let (progress, reports) = (Progress::new(), AtomicU64::new(0));
    let limits = pavane::Limits::new().progress(progress.clone());
    Ok(limits.poll(move || {
        let elapsed = Date::now() - start;
        let due = elapsed as u64 / MILLISECONDS_A_REPORT;
        if let Some(report) = &on_progress
            && reports.swap(due, Ordering::Relaxed) != due
        {
            // An exception cannot pass through the search, and is no reason to end it.
            let _ = report.call1(&JsValue::NULL, &progress.fraction().into());
        }
        if elapsed >= 1000.0 * seconds {
            ControlFlow::Break(())
        } else {
            ControlFlow::Continue(())
        }
    }))
}

pub fn solver(limits: Option<Limits>) -> Result<Solver> {
    Ok(Solver::new().memory(MEMORY).limits(library_limits(limits)?))
}

/// The library takes a poll that breaks for a cancellation, but here only the time does that.
pub fn stopped(why: Stopped) -> JsError {
    JsError::from(match why {
        Stopped::Cancelled => Stopped::TimedOut,
        why => why,
    })
}
