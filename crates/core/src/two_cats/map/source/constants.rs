//! The numbers that source code gives a name.

use alloc::vec::Vec;

/// A source with more named numbers than this has the rest left unknown.
pub const MOST_CONSTANTS: usize = 1024;

#[derive(Clone, Copy)]
pub struct Constant<'a> {
    pub name: &'a str,
    pub value: usize,
}

/// Those of statements such as `#define ROWS 5`, `const ROWS: usize = 5;` and `W, H = 7, 5`.
pub fn all(source: &str) -> Vec<Constant<'_>> {
    let mut constants = Vec::new();
    let mut add = |name, value| match constant(name, value) {
        Some(found) if constants.len() < MOST_CONSTANTS => constants.push(found),
        _ => {}
    };
    for line in source.lines().map(str::trim) {
        if let Some(definition) = line.strip_prefix("#define") {
            let definition = uncommented(definition).trim_start();
            let (name, value) = definition.split_once(char::is_whitespace).unwrap_or_default();
            add(name, value);
            continue;
        }
        for statement in uncommented(line).split([';', '{', '}']) {
            match statement.split_once('=') {
                Some((names, values)) if is_unpacking(names, values) => {
                    names.split(',').zip(values.split(',')).for_each(|pair| add(pair.0, pair.1));
                }
                _ => {
                    let pairs = statement.split(',').filter_map(|item| item.split_once('='));
                    pairs.for_each(|(name, value)| add(name, value));
                }
            }
        }
    }
    constants
}

/// What a number or a constant's name stands for.
pub fn value_of(word: &str, constants: &[Constant<'_>]) -> Option<usize> {
    let named = || constants.iter().rfind(|constant| constant.name == word);
    number(word).or_else(|| named().map(|constant| constant.value))
}

/// In decimal or in hexadecimal, perhaps with a type after it.
pub fn number(word: &str) -> Option<usize> {
    let digits = untyped(word).trim_end_matches(".0");
    match digits.strip_prefix("0x") {
        Some(hexadecimal) => usize::from_str_radix(hexadecimal, 16).ok(),
        None => digits.parse().ok(),
    }
}

/// Rust's `1_u8` and C's `1UL` are 1.
pub fn untyped(number: &str) -> &str {
    number.find(['u', 'i', 'U', 'L']).map_or(number, |at| number[..at].trim_end_matches('_'))
}

fn uncommented(line: &str) -> &str {
    ["//", "/*", "#", "--"].iter().fold(line, |code, mark| code.split(mark).next().unwrap_or(code))
}

fn is_unpacking(names: &str, values: &str) -> bool {
    !values.contains('=') && names.matches(',').count() == values.matches(',').count()
}

fn constant<'a>(declaration: &'a str, value: &str) -> Option<Constant<'a>> {
    let value = value.trim_matches([' ', '\t', '(', ')']);
    let value = number(value).filter(|_| !value.contains(' '))?;
    let name = declaration.split(':').next()?.trim_end().rsplit([' ', '\t', '.', '$']).next()?;
    Some(Constant { name, value })
}
