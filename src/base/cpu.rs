//! Which SIMD instructions this CPU has, and running code that is compiled for them.

use std::fmt;

/// Declares the proof that a CPU has some features.
macro_rules! proof {
    ($name:ident, [$($feature:tt),*]) => {
        #[cfg(target_arch = "x86_64")]
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub struct $name(());

        #[cfg(target_arch = "x86_64")]
        impl $name {
            fn detect() -> Option<$name> {
                ($(is_x86_feature_detected!($feature))&&*).then_some($name(()))
            }

            /// Whatever is inlined into `kernel`, which is itself `#[inline(always)]`, may use the
            /// features.
            #[allow(unsafe_code)]
            pub fn run<T>(self, kernel: impl FnOnce() -> T) -> T {
                $(#[target_feature(enable = $feature)])*
                fn enabled<T>(kernel: impl FnOnce() -> T) -> T {
                    kernel()
                }
                // SAFETY: `self` exists only where the features were detected.
                unsafe { enabled(kernel) }
            }
        }
    };
}
proof!(Avx2, ["avx2", "bmi1", "bmi2", "lzcnt", "popcnt"]);
proof!(
    Avx512,
    [
        "avx2",
        "bmi1",
        "bmi2",
        "lzcnt",
        "popcnt",
        "avx512f",
        "avx512bw",
        "avx512vl",
        "avx512bitalg",
        "avx512vpopcntdq"
    ]
);

/// A set of SIMD instructions that this CPU has. Every backend gives the same answers.
///
/// The default is the fastest one, found at run time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Backend(pub(crate) Kind);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    #[cfg(target_arch = "x86_64")]
    Avx512(Avx512),
    #[cfg(target_arch = "x86_64")]
    Avx2(Avx2),
    Portable,
}

impl Backend {
    /// The backend that runs on any CPU, with the vectors that the compiler may assume: SSE2 or
    /// NEON.
    pub const fn portable() -> Backend {
        Backend(Kind::Portable)
    }

    /// The backends that this CPU can run, fastest first.
    pub fn available() -> impl Iterator<Item = Backend> {
        let kinds = [
            #[cfg(target_arch = "x86_64")]
            Avx512::detect().map(Kind::Avx512),
            #[cfg(target_arch = "x86_64")]
            Avx2::detect().map(Kind::Avx2),
            Some(Kind::Portable),
        ];
        kinds.into_iter().flatten().map(Backend)
    }

    /// Runs plain code that the compiler vectorises. The closure and its hot callees must be
    /// `#[inline(always)]`.
    #[inline(always)]
    pub(crate) fn run<T>(self, kernel: impl FnOnce() -> T) -> T {
        match self.0 {
            #[cfg(target_arch = "x86_64")]
            Kind::Avx512(cpu) => cpu.run(kernel),
            #[cfg(target_arch = "x86_64")]
            Kind::Avx2(cpu) => cpu.run(kernel),
            Kind::Portable => kernel(),
        }
    }
}

impl Default for Backend {
    fn default() -> Backend {
        Backend::available().next().unwrap_or(Backend::portable())
    }
}

/// Prints `avx512`, `avx2` or `portable`.
impl fmt::Display for Backend {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self.0 {
            #[cfg(target_arch = "x86_64")]
            Kind::Avx512(_) => "avx512",
            #[cfg(target_arch = "x86_64")]
            Kind::Avx2(_) => "avx2",
            Kind::Portable => "portable",
        })
    }
}
