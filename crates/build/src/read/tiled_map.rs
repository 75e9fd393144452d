//! Decodes one layer of a Tiled map. Its tilesets, properties and objects do not matter.

use std::io::Read;

use base64::Engine;
use flate2::read::{GzDecoder, ZlibDecoder};
use gridbake_core::memory;
use gridbake_core::two_cats::map::tmx::{self, Layer};
use roxmltree::{Document, Node, ParsingOptions};
use xmlparser::{ElementEnd, Token, Tokenizer};

use crate::error::Error;

/// roxmltree recurses into elements, so deeper ones could overflow the stack.
const MAX_DEPTH: usize = 64;
const MOST_CHOICES: usize = 100;
const ID_LEN: usize = 4;

/// Calls `read` with the layer that has this name or path, or else with the only one.
pub fn with_layer<T>(
    text: &str,
    wanted: Option<&str>,
    read: impl FnOnce(&Layer<'_>) -> T,
) -> Result<T, Error> {
    let text = cleaned(text);
    let document = parse(&text)?;
    let node = find_layer(&document, wanted)?;
    let layer = Layer::new(|name| node.attribute(name))?;
    let data = node.children().find(|child| child.has_tag_name("data"));
    let attribute = |name| data.and_then(|data| data.attribute(name)).unwrap_or_default();
    let content = data.and_then(|data| data.text()).unwrap_or_default();
    let layer = match attribute("encoding") {
        "csv" => layer.with_csv(content)?,
        "base64" => Layer {
            ids: decode(content, attribute("compression"), layer.rows * layer.cols)?,
            ..layer
        },
        _ => return Err(not_read("its tiles are not in CSV or base64")),
    };
    Ok(read(&layer))
}

/// What picks each layer of a Tiled map. Any other text has none.
#[cfg(feature = "map-files")]
#[cfg(feature = "map-files")]
pub fn layer_choices(text: &str) -> Vec<String> {
    parse(&cleaned(text)).map_or(Vec::new(), |document| choices(&layers(&document)))
}

fn cleaned(text: &str) -> String {
    text.trim_start_matches(['\u{feff}', ' ', '\n', '\r']).replace('\u{a0}', " ")
}

fn parse(text: &str) -> Result<Document<'_>, Error> {
    let mut depth = 0_usize;
    for token in Tokenizer::from(text) {
        match token.map_err(not_read)? {
            Token::ElementEnd { end: ElementEnd::Open, .. } => depth += 1,
            Token::ElementEnd { end: ElementEnd::Close(..), .. } => depth = depth.saturating_sub(1),
            // They could expand without bound, and Tiled writes none.
            Token::EntityDeclaration { .. } => return Err(not_read("it declares entities")),
            _ => {}
        }
        if depth > MAX_DEPTH {
            return Err(Error::new(format_args!(
                "the limit for a Tiled map is {MAX_DEPTH} elements within each other"
            )));
        }
    }
    let options = ParsingOptions { allow_dtd: true, ..ParsingOptions::default() };
    let document = Document::parse_with_options(text, options).map_err(not_read)?;
    let map = document.root_element();
    if !map.has_tag_name("map") {
        return Err(Error::new("this is no Tiled map: it has no <map>"));
    }
    tmx::check_kind(|name| map.attribute(name))?;
    Ok(document)
}

fn find_layer<'a>(document: &'a Document<'a>, wanted: Option<&str>) -> Result<Node<'a, 'a>, Error> {
    let layers = layers(document);
    let with = |spelling: fn(Node<'_, '_>) -> String| {
        Vec::from_iter(
            layers
                .iter()
                .copied()
                .filter(|&layer| wanted.is_none_or(|wanted| spelling(layer) == wanted)),
        )
    };
    if let ([layer], _) | (_, [layer]) = (&with(path)[..], &with(name)[..]) {
        return Ok(*layer);
    } else if layers.is_empty() {
        return Err(Error::new("this Tiled map has no layer of tiles"));
    }
    Err(Error::new(format_args!(
        "this Tiled map has the layers {:?}; name just one of them with --layer",
        choices(&layers)
    )))
}

fn layers<'a>(document: &'a Document<'a>) -> Vec<Node<'a, 'a>> {
    document.descendants().filter(|node| node.has_tag_name("layer")).collect()
}

/// The name of each of the first few, or its path where another has that name.
fn choices(layers: &[Node<'_, '_>]) -> Vec<String> {
    let layers = &layers[..layers.len().min(MOST_CHOICES)];
    let is_twice = |layer| layers.iter().filter(|&&other| name(other) == name(layer)).count() > 1;
    layers.iter().map(|&layer| if is_twice(layer) { path(layer) } else { name(layer) }).collect()
}

fn name(node: Node<'_, '_>) -> String {
    node.attribute("name").unwrap_or_default().into()
}

/// Such as `Level 2/Walls`.
fn path(layer: Node<'_, '_>) -> String {
    let groups = layer.ancestors().filter(|node| node.has_tag_name("group"));
    groups.fold(name(layer), |path, group| format!("{}/{path}", name(group)))
}

/// Stops one id past `count`, which is enough to tell that the layer is too long.
fn decode(text: &str, compression: &str, count: usize) -> Result<Vec<u32>, Error> {
    let packed = base64::prelude::BASE64_STANDARD.decode(text.trim()).map_err(not_read)?;
    let stream: Box<dyn Read> = match compression {
        "" => Box::new(&packed[..]),
        "zlib" => Box::new(ZlibDecoder::new(&packed[..])),
        "gzip" => Box::new(GzDecoder::new(&packed[..])),
        _ => return Err(not_read("its compression is neither zlib nor gzip")),
    };
    let mut bytes = Vec::new();
    stream.take(((count + 1) * ID_LEN) as u64).read_to_end(&mut bytes).map_err(not_read)?;
    if bytes.len() % ID_LEN != 0 {
        return Err(not_read("a layer ends within a tile"));
    }
    let ids = bytes.chunks_exact(ID_LEN).map(|id| u32::from_le_bytes([id[0], id[1], id[2], id[3]]));
    Ok(memory::collected(ids)?)
}

fn not_read(cause: impl std::fmt::Display) -> Error {
    let cause = cause.to_string().replace(char::is_control, " ");
    Error::new(format_args!(
        "this Tiled map is not read: {cause}; save it again with its layers as CSV"
    ))
}
