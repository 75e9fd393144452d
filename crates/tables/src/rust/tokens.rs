//! Prints the few kinds of item that we emit as a person would write them, with no need of syn.

use std::fmt::{self, Write};

use proc_macro2::{Delimiter, Spacing, TokenStream, TokenTree};

use crate::source::write_line;

const INDENT: &str = "    ";

/// Writes the literal that `@name` stands for. One of megabytes is then never held as a token.
type Filler<'a> = &'a dyn Fn(&mut dyn Write, &str) -> fmt::Result;

/// Prints one item.
pub fn print(out: &mut dyn Write, item: TokenStream) -> fmt::Result {
    print_with(out, item, &|_, _| Ok(()))
}

/// Prints one item that has holes.
pub fn print_with(out: &mut dyn Write, item: TokenStream, fill: Filler<'_>) -> fmt::Result {
    let mut printer = Printer { out, fill, depth: 0, line: String::new(), last: String::new() };
    printer.tokens(item, true)?;
    printer.end_line()
}

struct Printer<'a> {
    out: &'a mut dyn Write,
    fill: Filler<'a>,
    depth: usize,
    /// What is not yet written of this line.
    line: String,
    /// The line's last word; empty at its start.
    last: String,
}

impl Printer<'_> {
    /// In a block, a `;` or a `,` ends a line.
    fn tokens(&mut self, tokens: TokenStream, is_block: bool) -> fmt::Result {
        let (mut tokens, mut word, mut in_generics) = (tokens.into_iter(), String::new(), false);
        while let Some(token) = tokens.next() {
            match token {
                TokenTree::Group(group) => self.group(group.delimiter(), group.stream())?,
                TokenTree::Punct(mark) if mark.as_char() == '@' => {
                    self.word("");
                    self.out.write_str(&std::mem::take(&mut self.line))?;
                    (self.fill)(self.out, &tokens.next().ok_or(fmt::Error)?.to_string())?;
                    self.last = "@".into();
                }
                TokenTree::Punct(mark) if mark.spacing() == Spacing::Joint => {
                    word.push(mark.as_char())
                }
                token => {
                    let word = std::mem::take(&mut word) + &token.to_string();
                    self.word(&word);
                    in_generics = word == "<" || (in_generics && !word.starts_with('>'));
                    if is_block && !in_generics && (word == ";" || word == ",") {
                        self.end_line()?;
                    }
                }
            }
        }
        Ok(())
    }

    fn group(&mut self, delimiter: Delimiter, tokens: TokenStream) -> fmt::Result {
        let (open, close) = match delimiter {
            Delimiter::Brace => ("{", "}"),
            Delimiter::Bracket => ("[", "]"),
            _ => ("(", ")"),
        };
        self.word(open);
        if delimiter == Delimiter::Brace {
            self.end_line()?;
            self.depth += 1;
            self.tokens(tokens, true)?;
            self.end_line()?;
            self.depth -= 1;
        } else {
            self.tokens(tokens, false)?;
        }
        self.word(close);
        Ok(())
    }

    fn word(&mut self, word: &str) {
        if self.last.is_empty() {
            self.line = INDENT.repeat(self.depth);
        } else if has_space_between(&self.last, word) {
            self.line.push(' ');
        }
        self.line += word;
        self.last = word.into();
    }

    fn end_line(&mut self) -> fmt::Result {
        if std::mem::take(&mut self.last).is_empty() {
            return Ok(());
        }
        write_line(self.out, &self.line, "", &INDENT.repeat(self.depth + 1))
    }
}

/// Our items compare and multiply nothing, so `<`, `>` and `*` have one meaning each.
fn has_space_between(last: &str, next: &str) -> bool {
    let is_name =
        last.ends_with(|mark: char| mark.is_alphanumeric()) && !["match", "use"].contains(&last);
    let clings_right = ["(", "[", "<", "::", ".", "&", "*", "!"].contains(&last);
    let clings_left = [")", "]", "<", ">", ">>", ",", ";", ":", ".", "!"].contains(&next);
    !(clings_right || clings_left || (is_name && ["(", "::"].contains(&next)))
}
