//! Tables as Rust source: only literals, passed to a versioned `const fn`.

mod literals;
mod tokens;

use std::fmt::{self, Write};

use gridbake_core::table::Kind;
use proc_macro2::{Ident, Literal, TokenStream};
use quote::{format_ident, quote};

use crate::table::Table;
pub(crate) use tokens::print;

/// Whose crate the source is for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Scope {
    /// A module of its own in `gridbake`, where short names do.
    Library,
    /// Anywhere at all, perhaps beside another `Ok` or `panic!`.
    User,
}

impl Scope {
    /// A name from the prelude, which is defined in `module`.
    fn name(self, module: TokenStream, name: TokenStream) -> TokenStream {
        if self == Self::User { quote!(#module::#name) } else { name }
    }

    /// A variable. Any constant of the same name would turn it into a pattern.
    fn variable(self, name: &str) -> Ident {
        format_ident!("{}{name}", if self == Self::User { "gridbake_" } else { "" })
    }
}

/// An item that fails to compile with this message.
pub fn write_compile_error(out: &mut dyn Write, message: &str) -> fmt::Result {
    print(out, quote!(::core::compile_error!(#message);))
}

/// The module and the type that read a table.
pub(crate) fn handle(kind: Kind) -> (TokenStream, TokenStream) {
    match kind {
        Kind::Strategy => (quote!(two_cats), quote!(Strategy)),
        Kind::Distances => (quote!(two_cats), quote!(Distances)),
        Kind::Packed => (quote!(two_cats), quote!(PackedStrategy)),
        Kind::Book => (quote!(two_cats), quote!(Book)),
        Kind::Hunt => (quote!(two_cats), quote!(Hunt)),
        Kind::Mouse => (quote!(two_cats), quote!(PackedMouse)),
        Kind::Floor => (quote!(room_pairs), quote!(Floor)),
    }
}

/// A constant that fails to compile if its bytes do not load.
///
/// The bytes are in statics, since each crate that uses a constant gets a copy of its literals.
pub fn write_constant(out: &mut dyn Write, name: &str, table: &Table, scope: Scope) -> fmt::Result {
    let (module, handle) = handle(table.kind());
    let handle = scope.name(quote!(::gridbake::#module), handle);
    let [byte, text] =
        [quote!(u8), quote!(str)].map(|name| scope.name(quote!(::core::primitive), name));
    let [ok, err] =
        [quote!(Ok), quote!(Err)].map(|name| scope.name(quote!(::core::result::Result), name));
    let [panic, concat] =
        [quote!(panic), quote!(concat)].map(|name| scope.name(quote!(::core), name));
    let (loaded, error) = (scope.variable("table"), scope.variable("error"));
    let (name, header) = (format_ident!("{name}"), table.header_bytes());
    let [header_len, data_len] = [header.len(), table.data.len()].map(Literal::usize_unsuffixed);

    let visibility = (scope == Scope::User).then(|| quote!(pub));
    let (data, suffix) = match table.kind() {
        Kind::Strategy => (quote!(&#text = @data), "_static"),
        Kind::Floor => (quote!(&#text = #concat!(@data)), "_static"),
        _ => (quote!([#byte; #data_len] = *@data), ""),
    };
    let constructor = format_ident!("from_v{}{suffix}", table.header.version);
    let fail = quote!(#panic!("{}", #error.as_str()));
    let fail = if scope == Scope::User { quote!({ #fail }) } else { quote!(#fail,) };
    let constant = quote! {
        #visibility const #name: #handle<'static> = {
            static HEADER: [#byte; #header_len] = *@header;
            static DATA: #data;
            match #handle::#constructor(&HEADER, &DATA) {
                #ok(#loaded) => #loaded,
                #err(#error) => #fail
            }
        };
    };
    tokens::print_with(out, constant, &|out, hole| match (hole, table.kind()) {
        ("header", _) => literals::write_header(out, &header),
        (_, Kind::Strategy) => literals::write_letters(out, table.text()),
        (_, Kind::Floor) => literals::write_plans(out, table),
        _ => literals::write_bytes(out, &table.data),
    })
}
