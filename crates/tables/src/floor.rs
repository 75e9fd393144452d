//! Draws and checks every plan of a floor.

use gridbake_core::memory::OutOfMemory;
use gridbake_core::room_pairs::{self, Floor};
use gridbake_core::table::Kind;

use crate::error::Error;
use crate::table::Table;

const MAX_TEXT_BYTES: u64 = 16 << 20;

/// A checked table with a plan for every number of pairs.
pub fn bake(rows: u16, cols: u16) -> Result<Table, Error> {
    let (plan_len, most) = (room_pairs::plan_len(rows, cols), room_pairs::max_pairs(rows, cols));
    if plan_len.saturating_mul(most + 1) > MAX_TEXT_BYTES {
        return Err(Error::new(format_args!(
            "the plans of a {rows}x{cols} floor are over the limit of 16 MiB; `construct` needs no table"
        )));
    }
    let mut text = String::new();
    text.try_reserve_exact((plan_len * (most + 1)) as usize).map_err(OutOfMemory::from)?;
    for pairs in 0..=most {
        // Blanks keep the place of the one plan that does not exist.
        let plan = room_pairs::construct_without_table(rows, cols, pairs).map_err(Error::new)?;
        text += &plan.map_or_else(|| " ".repeat(plan_len as usize), |plan| plan.to_string());
    }
    let table = Table::bare(Kind::Floor, rows, cols, text.into_bytes())?;
    check(&table)?;
    Ok(table)
}

fn check(table: &Table) -> Result<(), Error> {
    let floor = Floor::from_v1(&table.header_bytes(), table.text()).map_err(Error::rejected)?;
    let (rows, cols) = floor.size();
    (0..=room_pairs::max_pairs(rows, cols)).try_for_each(|pairs| {
        room_pairs::check(rows, cols, pairs, floor.get(pairs).unwrap_or_default())
            .map_err(Error::rejected)
    })
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_check_rejects_a_wrong_plan() {
        let mut table = super::bake(1, 2).unwrap();
        assert_eq!(&table.text()[6..11], "|   |");
        table.data[8] = b'|';
        let error = super::check(&table).unwrap_err().to_string();
        assert!(error.ends_with("the plan has 1 pair of adjacent rooms, not 0"), "{error}");
    }
}
