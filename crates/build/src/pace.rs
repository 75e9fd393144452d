//! Warns a build script that is slow only because cargo does not optimise it.

use std::sync::Mutex;
use std::time::Duration;

use gridbake_tables::output;

const SLOW: Duration = Duration::from_secs(3);

/// Counts the time of one bake, and warns once when all of them together have been slow.
pub fn add(time: Duration) {
    static SPENT: Mutex<Duration> = Mutex::new(Duration::ZERO);
    let Ok(mut spent) = SPENT.lock() else { return };
    if let Some(advice) = advice(env!("GRIDBAKE_BUILD_OPT_LEVEL"), *spent, *spent + time) {
        output::warn(advice);
    }
    *spent += time;
}

fn advice(opt_level: &str, before: Duration, after: Duration) -> Option<String> {
    (opt_level == "0" && before < SLOW && SLOW <= after).then(|| {
        format!(
            "baking has taken {} s, since cargo does not optimise build scripts. For ten times the \
             speed, put `opt-level = 2` under [profile.dev.build-override] and \
             [profile.release.build-override] in your workspace's Cargo.toml",
            after.as_secs()
        )
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_bake_that_makes_an_unoptimised_script_slow_gets_the_cure() {
        let advise = |opt_level, before, after| {
            advice(opt_level, Duration::from_secs(before), Duration::from_secs(after))
        };
        assert!(advise("0", 2, 7).unwrap().contains("[profile.dev.build-override]"));
        assert_eq!([advise("0", 0, 2), advise("0", 7, 14), advise("2", 0, 7)], [None, None, None]);
    }
}
