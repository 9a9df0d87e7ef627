//! The types and methods that the code defines, gathered before the walk.

use syn::{Fields, ImplItem, Item, Stmt, Type};

use crate::spans::braces;

/// What a method does to the value that it is called on.
#[derive(Clone, Copy, PartialEq)]
pub enum Effect {
    Changes,
    /// Its result may change the value later, which cannot be looked at until then.
    Lends,
    Takes,
    Unknown,
}

/// What the code defines, wherever in it that is.
#[derive(Default)]
pub struct Known {
    /// Each struct's named fields.
    pub structs: Vec<(String, Vec<String>)>,
    /// The types with a `Debug` written by hand.
    pub printable: Vec<String>,
    pub methods: Vec<(String, Effect)>,
}

pub fn type_name(written: &Type) -> String {
    match written {
        Type::Path(path) => last_name(&path.path),
        _ => String::new(),
    }
}

pub fn last_name(path: &syn::Path) -> String {
    (path.segments.last()).map_or(String::new(), |last| last.ident.to_string())
}

pub fn field_names(fields: &Fields) -> Vec<String> {
    let names = fields.iter().filter_map(|field| field.ident.as_ref());
    names.map(ToString::to_string).collect()
}

impl Known {
    pub fn of(code: &str, statements: &[Stmt]) -> Known {
        let mut known = Known::default();
        known.look_in(code, statements);
        known
    }

    fn look_in(&mut self, code: &str, statements: &[Stmt]) {
        for statement in statements {
            match statement {
                Stmt::Item(Item::Fn(function)) => self.look_in(code, &function.block.stmts),
                Stmt::Item(Item::Struct(it)) => {
                    (self.structs).push((it.ident.to_string(), field_names(&it.fields)));
                }
                Stmt::Item(Item::Impl(block)) => {
                    if matches!(&block.trait_, Some((_, path, _)) if last_name(path) == "Debug") {
                        self.printable.push(type_name(&block.self_ty));
                    }
                    for item in &block.items {
                        if let ImplItem::Fn(method) = item {
                            self.methods
                                .push((method.sig.ident.to_string(), effect(code, method)));
                        }
                    }
                }
                _ => {}
            }
        }
    }
}

fn effect(code: &str, method: &syn::ImplItemFn) -> Effect {
    let returned =
        &code[method.sig.paren_token.span.close().byte_range().end..braces(&method.block).start];
    match method.sig.receiver() {
        Some(it) if it.reference.is_none() => Effect::Takes,
        Some(it) if it.mutability.is_none() => Effect::Unknown,
        _ if returned.contains(['&', '\'']) || returned.contains("impl") => Effect::Lends,
        _ => Effect::Changes,
    }
}
