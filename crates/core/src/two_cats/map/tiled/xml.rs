//! What matters of a Tiled map's XML: its layers of tiles, and where its tilesets' ids begin.

use alloc::borrow::Cow;
use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt::Display;

use xmlparser::{ElementEnd, Reference, Stream, Token, Tokenizer};

use crate::memory;
use crate::two_cats::map::error::MapError;
use crate::two_cats::map::few::Few;

// Together these keep the layers' paths small, whatever the file.
const MAX_DEPTH: usize = 64;
const MAX_LAYERS: usize = 10_000;
const MAX_PATH_BYTES: usize = 1000;

#[derive(Default)]
pub struct Document<'a> {
    pub layers: Vec<Layer<'a>>,
    /// The `firstgid` of each tileset.
    pub first_ids: Few<i64>,
    /// The elements that have begun and not yet ended, outermost first.
    open: Vec<Element<'a>>,
}

#[derive(Default)]
pub struct Layer<'a> {
    pub name: String,
    /// Such as `Level 2/Walls`.
    pub path: String,
    pub rows: Option<usize>,
    pub cols: Option<usize>,
    pub encoding: &'a str,
    pub compression: &'a str,
    pub data: Cow<'a, str>,
}

struct Element<'a> {
    tag: &'a str,
    attributes: Vec<(&'a str, &'a str)>,
    /// The names of the groups that it is or lies in, each before a slash.
    groups: String,
}

impl<'a> Element<'a> {
    /// Empty if it is missing.
    fn attribute(&self, wanted: &str) -> &'a str {
        self.attributes.iter().find(|(name, _)| *name == wanted).map_or("", |(_, value)| value)
    }
}

impl<'a> Document<'a> {
    pub fn parse(text: &'a str) -> Result<Self, MapError> {
        let mut document = Self::default();
        for token in Tokenizer::from(text.trim_start()) {
            document.take(token.map_err(not_read)?)?;
        }
        match document.open.last() {
            Some(element) => Err(not_read(format_args!("it ends within <{:.40}>", element.tag))),
            None => Ok(document),
        }
    }

    fn take(&mut self, token: Token<'a>) -> Result<(), MapError> {
        match token {
            Token::ElementStart { local, .. } => {
                if self.open.len() > MAX_DEPTH {
                    return Err(past_limit("64 elements within each other"));
                }
                let groups = self.open.last().map_or(String::new(), |outer| outer.groups.clone());
                self.open.push(Element { tag: local.as_str(), attributes: Vec::new(), groups });
            }
            Token::Attribute { local, value, .. } => {
                if let Some(element) = self.open.last_mut() {
                    memory::push(&mut element.attributes, (local.as_str(), value.as_str()))?;
                }
            }
            Token::ElementEnd { end: ElementEnd::Close(_, tag), .. } => {
                let innermost = self.open.pop().map(|element| element.tag);
                if innermost != Some(tag.as_str()) {
                    return Err(not_read(format_args!("</{:.40}> ends nothing", tag.as_str())));
                }
            }
            Token::ElementEnd { end, .. } => {
                self.note_innermost()?;
                if end == ElementEnd::Empty {
                    self.open.pop();
                }
            }
            Token::Text { text } if self.is_in_data() => {
                self.add_data(unescaped(text.as_str())?)?
            }
            Token::Cdata { text, .. } if self.is_in_data() => {
                self.add_data(text.as_str().into())?
            }
            // They could expand without bound, and Tiled writes none.
            Token::EntityDeclaration { .. } => return Err(not_read("it declares entities")),
            _ => {}
        }
        Ok(())
    }

    /// Is called once the element has all its attributes.
    fn note_innermost(&mut self) -> Result<(), MapError> {
        let is_in_data = self.is_in_data();
        let [outer @ .., element] = &mut self.open[..] else { return Ok(()) };
        match (element.tag, self.layers.last_mut()) {
            _ if outer.is_empty() => check_kind(element)?,
            ("group", _) => element.groups = path(element)? + "/",
            ("tileset", _) => {
                if let Ok(first) = element.attribute("firstgid").parse() {
                    self.first_ids.insert(first);
                }
            }
            ("data", Some(layer)) if is_in_data => {
                layer.encoding = element.attribute("encoding");
                layer.compression = element.attribute("compression");
            }
            ("layer", _) => {
                if self.layers.len() == MAX_LAYERS {
                    return Err(past_limit("10,000 layers"));
                }
                let path = path(element)?;
                let name = path[element.groups.len()..].into();
                let rows = element.attribute("height").parse().ok();
                let cols = element.attribute("width").parse().ok();
                memory::push(
                    &mut self.layers,
                    Layer { name, path, rows, cols, ..Layer::default() },
                )?;
            }
            _ => {}
        }
        Ok(())
    }

    fn is_in_data(&self) -> bool {
        matches!(self.open[..], [.., Element { tag: "layer", .. }, Element { tag: "data", .. }])
    }

    /// A comment may cut a layer's text into pieces.
    fn add_data(&mut self, piece: Cow<'a, str>) -> Result<(), MapError> {
        match self.layers.last_mut() {
            Some(layer) if layer.data.is_empty() => layer.data = piece,
            Some(layer) => {
                let data = layer.data.to_mut();
                data.try_reserve(piece.len()).map_err(|_| MapError::OutOfMemory)?;
                data.push_str(&piece);
            }
            None => {}
        }
        Ok(())
    }
}

/// Refuses a root that is no map of four-sided cells in rows.
fn check_kind(root: &Element<'_>) -> Result<(), MapError> {
    let kind = match root.attribute("orientation") {
        _ if root.tag != "map" => {
            return Err(MapError::whole("this is XML, but no Tiled map: it has no <map>"));
        }
        _ if root.attribute("infinite") == "1" => "infinite",
        "orthogonal" | "isometric" | "oblique" => return Ok(()),
        kind @ ("hexagonal" | "staggered") => kind,
        _ => "of no known orientation",
    };
    Err(MapError::whole(format_args!(
        "this Tiled map is {kind}; only a finite one of four-sided cells in rows is read"
    )))
}

fn path(element: &Element<'_>) -> Result<String, MapError> {
    let name = unescaped(element.attribute("name"))?;
    if element.groups.len() + name.len() > MAX_PATH_BYTES {
        return Err(past_limit("1,000 bytes in a layer's path"));
    }
    Ok(format!("{}{name}", element.groups))
}

fn unescaped(text: &str) -> Result<Cow<'_, str>, MapError> {
    if !text.contains('&') {
        return Ok(text.into());
    }
    let mut plain = String::new();
    plain.try_reserve_exact(text.len()).map_err(|_| MapError::OutOfMemory)?;
    let mut rest = Stream::from(text);
    while !rest.at_end() {
        if !rest.starts_with(b"&") {
            plain += rest.consume_bytes(|_, byte| byte != b'&').as_str();
        } else if let Ok(Reference::Char(mark)) = rest.consume_reference() {
            plain.push(mark);
        } else {
            return Err(not_read("an & in it stands for no character"));
        }
    }
    Ok(plain.into())
}

fn past_limit(limit: &str) -> MapError {
    MapError::whole(format_args!("the limit for a Tiled map is {limit}"))
}

pub fn not_read(cause: impl Display) -> MapError {
    let cause = cause.to_string().replace(char::is_control, " ");
    MapError::whole(format_args!(
        "this Tiled map is not read: {cause}; save it again with its layers as CSV"
    ))
}
