//! What the user says of a map: which tiles are walls, and whether its format is known.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum WallNames<'a> {
    /// Nothing, so the format's own walls hold.
    #[default]
    Usual,
    Blocked(&'a str),
    Open(&'a str),
}

impl<'a> WallNames<'a> {
    /// The tiles that were named, whichever way.
    pub fn text(self) -> Option<&'a str> {
        match self {
            Self::Usual => None,
            Self::Blocked(tiles) | Self::Open(tiles) => Some(tiles),
        }
    }

    pub fn has(self, mark: char) -> bool {
        self.text().is_some_and(|tiles| tiles.contains(mark))
    }

    /// `--blocked ''` names none.
    pub fn has_walls(self) -> bool {
        matches!(self, Self::Blocked(walls) if !walls.is_empty())
    }

    /// Whether a tile is a wall, given whether it was named and whether it usually is.
    pub fn is_wall(self, is_named: bool, usually: bool) -> bool {
        match self {
            Self::Usual => usually,
            Self::Blocked(_) => is_named,
            Self::Open(_) => !is_named,
        }
    }

    /// What the named tiles are, for a note.
    pub fn role(self) -> &'static str {
        if matches!(self, Self::Open(_)) { "floor" } else { "walls" }
    }
}

/// Whether the user named the format. That turns off the checks for what a guess can get wrong.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Trust {
    Guessed,
    Named,
}
