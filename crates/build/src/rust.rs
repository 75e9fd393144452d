//! Tables as Rust source: only literals, passed to a versioned `const fn`.

use std::fmt::Write;

use gridbake_core::table::Kind;
use proc_macro2::{Literal, TokenStream};
use quote::{format_ident, quote};

use crate::table::Table;

/// A file of public constants for someone else's crate. `description` must be safe in a comment.
pub fn user_source(description: &str, tables: &[(String, &Table)]) -> String {
    let mut source =
        format!("// {description}.\n// Baked by gridbake in format version 1. Do not edit.\n");
    for (name, table) in tables {
        let (module, doc) = match table.kind {
            Kind::Strategy | Kind::Packed => {
                (quote!(two_cats), "The cats' best moves in every position.")
            }
            Kind::Distances => (quote!(two_cats), "How long the chase lasts from every position."),
            Kind::Floor => (quote!(room_pairs), "A plan for every number of adjacent pairs."),
        };
        let handle = handle(table.kind);
        let item = constant(name, &quote!(::gridbake::#module::#handle), table);
        let _ = writeln!(source, "\n/// {doc}\n{}", quote!(pub #item));
    }
    source
}

/// The name of the type that reads a table.
pub fn handle(kind: Kind) -> TokenStream {
    match kind {
        Kind::Strategy => quote!(Strategy),
        Kind::Distances => quote!(Distances),
        Kind::Packed => quote!(PackedStrategy),
        Kind::Floor => quote!(Floor),
    }
}

/// A constant that fails to compile if its bytes do not load.
pub fn constant(name: &str, handle: &TokenStream, table: &Table) -> TokenStream {
    let name = format_ident!("{name}");
    let header = Literal::byte_string(&table.header);
    let data = match table.kind {
        Kind::Strategy | Kind::Floor => Literal::string(table.text()),
        Kind::Distances | Kind::Packed => Literal::byte_string(&table.data),
    };
    quote! {
        const #name: #handle<'static> = match #handle::from_v1(#header, #data) {
            Ok(table) => table,
            Err(error) => panic!("{}", error.as_str()),
        };
    }
}
