//! One module for each command.

pub mod analyze;
pub mod bake;
pub mod check;
pub mod explain;
#[cfg(unix)]
pub mod judge;
pub mod manual;
pub mod solve;

#[cfg(not(unix))]
pub mod judge {
    pub fn run(_: &crate::args::Judge, _: &crate::args::Options) -> anyhow::Result<super::Status> {
        anyhow::bail!("the judge runs only on Unix; on Windows, use WSL")
    }
}

/// Whether the answer or the solution stood.
pub enum Status {
    Accepted,
    Rejected,
    /// None of several solutions was rejected, but one got no verdict.
    #[cfg_attr(not(unix), expect(dead_code, reason = "only Unix has the judge"))]
    Unjudged,
}
