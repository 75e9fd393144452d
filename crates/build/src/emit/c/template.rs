//! Fills in a template.
//!
//! `$key` or `${key}` stands for a value, which may have keys of its own. `$name_` and `$NAME_` begin
//! the header's own names. The lines between `$if key`, `$else` and `$end` are kept or dropped; these do not nest.

use std::collections::HashMap;

#[derive(Default)]
pub struct Values(HashMap<&'static str, String>);

impl Values {
    pub fn add<const N: usize>(&mut self, values: [(&'static str, impl ToString); N]) {
        self.0.extend(values.map(|(key, value)| (key, value.to_string())));
    }

    /// # Panics
    /// At a key that has no value. Templates and keys are all ours, so no input can cause that.
    pub fn fill(&self, template: &str) -> String {
        let mut text = String::new();
        let mut is_kept = true;
        for line in template.split_inclusive('\n') {
            match (line.trim_end(), line.trim_end().strip_prefix("$if ")) {
                (_, Some(key)) => is_kept = self.get(key).parse().expect("$if takes a flag"),
                ("$else", _) => is_kept = !is_kept,
                ("$end", _) => is_kept = true,
                _ if is_kept => self.expand(line, &mut text),
                _ => {}
            }
        }
        text
    }

    fn expand(&self, mut rest: &str, text: &mut String) {
        while let Some((before, marked)) = rest.split_once('$') {
            let key;
            (key, rest) = split_key(marked);
            text.push_str(before);
            self.expand(self.get(key), text);
        }
        text.push_str(rest);
    }

    fn get(&self, key: &str) -> &str {
        self.0.get(key).unwrap_or_else(|| panic!("a template has the unknown key ${key}"))
    }
}

/// The key after a `$`, and what follows it.
fn split_key(marked: &str) -> (&str, &str) {
    let braced = marked.strip_prefix('{').and_then(|rest| rest.split_once('}'));
    let is_prefix = marked.starts_with("name_") || marked.starts_with("NAME_");
    let ends = |mark: char| !mark.is_ascii_alphanumeric() && (mark != '_' || is_prefix);
    braced.unwrap_or_else(|| marked.split_at(marked.find(ends).unwrap_or(marked.len())))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn fill(template: &str) -> String {
        let mut values = Values::default();
        values.add([
            ("name", "a"),
            ("data", "$data_len + 1"),
            ("data_len", "7"),
            ("is_set", "false"),
        ]);
        values.fill(template)
    }

    #[test]
    fn whole_keys_are_replaced_in_any_order() {
        assert_eq!(fill("$name_data($data, $data_len, ${data_len}UL)"), "a_data(7 + 1, 7, 7UL)");
        assert_eq!(fill("$if is_set\none\n$else\nother\n$end\nboth\n"), "other\nboth\n");
    }

    #[test]
    #[should_panic = "unknown key $data_length"]
    fn a_key_that_only_starts_like_a_known_one_fails() {
        fill("$data_length");
    }
}
