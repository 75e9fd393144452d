//! The cases on standard input, one at a time.
//!
//! A line may hold several cases, or a case several lines, but never the end of one case and only
//! part of the next: a missing number would then shift all the rest without a word.

use std::io::{BufRead, BufReader, Read};

use anyhow::{Context, Result, anyhow, bail};
use gridbake_judge::{Case, Problem};

use super::numbers;

const MAX_LINE_BYTES: u64 = 16 << 20;

pub struct Cases<R> {
    problem: Problem,
    reader: BufReader<R>,
    /// Up to a newline, of which `parsed` bytes are done with.
    line: Vec<u8>,
    parsed: usize,
    line_number: usize,
    /// Numbers that have been read, of which the first `taken` are answered.
    numbers: Vec<u64>,
    taken: usize,
    /// The line on which `numbers` starts.
    first_line: usize,
    /// Gamstick's count of cases, and its line.
    count: Option<(u64, usize)>,
    answered: u64,
}

impl<R: Read> Cases<R> {
    pub fn new(problem: Problem, text: R) -> Self {
        let reader = BufReader::with_capacity(1 << 16, text);
        Self {
            problem,
            reader,
            line: Vec::new(),
            parsed: 0,
            line_number: 0,
            numbers: Vec::new(),
            taken: 0,
            first_line: 0,
            count: None,
            answered: 0,
        }
    }

    /// The next case. `before_waiting` is called whenever more input may be a while in coming.
    pub fn next(&mut self, mut before_waiting: impl FnMut() -> Result<()>) -> Result<Option<Case>> {
        let len = self.problem.fields().len();
        while self.numbers.len() - self.taken < len {
            if self.reader.buffer().is_empty() {
                before_waiting()?;
            }
            if !self.read_line()? {
                return self.finish().map(|()| None);
            }
        }
        if let Some((count, line)) = self.count.filter(|&(count, _)| count == self.answered) {
            bail!(
                "line {}: there are more cases than the count of {count} on line {line}; correct or remove it",
                self.first_line
            );
        }
        let case = Case::new(self.problem, &self.numbers[self.taken..self.taken + len]);
        (self.taken, self.answered) = (self.taken + len, self.answered + 1);
        case.map(Some).map_err(|cause| anyhow!("line {}: {cause}", self.first_line))
    }

    /// Adds a line's numbers, or returns false at the end.
    fn read_line(&mut self) -> Result<bool> {
        if self.parsed == self.line.len() {
            self.line.clear();
            self.parsed = 0;
            let read = self.reader.by_ref().take(MAX_LINE_BYTES).read_until(b'\n', &mut self.line);
            if read.context("cannot read standard input")? == 0 {
                return Ok(false);
            }
        }
        self.line_number += 1;
        if self.taken == self.numbers.len() {
            self.numbers.clear();
            (self.taken, self.first_line) = (0, self.line_number);
        }
        let (line, earlier, len) =
            (self.line_number, self.numbers.len(), self.problem.fields().len());
        self.parsed += numbers::parse_line(&self.line[self.parsed..], &mut self.numbers)
            .with_context(|| format!("line {line}"))?;

        let total = self.numbers.len();
        if self.parsed as u64 == MAX_LINE_BYTES {
            bail!(
                "line {line}: the limit for a line is 16 MiB; put each case on a line of its own"
            );
        } else if total > len && (earlier > 0 || !total.is_multiple_of(len)) {
            return Err(self.wrong_count(if earlier > 0 { earlier } else { total }));
        } else if (self.problem, total, self.answered, self.count)
            == (Problem::Gamstick, 1, 0, None)
        {
            self.count = self.numbers.pop().map(|count| (count, line));
        }
        Ok(true)
    }

    fn finish(&self) -> Result<()> {
        match (self.numbers.len() - self.taken, self.count) {
            (left @ 1.., _) => Err(self.wrong_count(left)),
            (_, Some((count, line))) if count != self.answered => {
                bail!(
                    "line {line}: the count says {count} cases, but the input has {}; correct or remove it",
                    self.answered
                )
            }
            _ if self.answered == 0 => {
                bail!(
                    "there are no cases; give {} as arguments or on standard input",
                    self.problem.fields().join(" ")
                )
            }
            _ => Ok(()),
        }
    }

    fn wrong_count(&self, found: usize) -> anyhow::Error {
        let cure = match self.count {
            Some((_, line)) if self.answered == 0 => format!("line {line} was read as the count"),
            None if self.answered == 0 && found == 1 => {
                "only gamstick takes a count of cases".into()
            }
            _ => "put each case on a line of its own".into(),
        };
        anyhow!("line {}: {}; {cure}", self.first_line, self.problem.wrong_count(found))
    }
}
