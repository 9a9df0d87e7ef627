//! Probes for functions, and a `Debug` for each type that has none.

use std::mem;

use syn::{Attribute, Block, Fields, FnArg, ImplItem, Item, ReturnType, Signature, Stmt, Type};

use crate::places::Effect;
use crate::planner::{Planner, Use};
use crate::spans::{between, braces};
use crate::{Kind, Operand};

/// What the code defines, wherever in it that is.
#[derive(Default)]
pub struct Known {
    /// Each struct's named fields.
    structs: Vec<(String, Vec<String>)>,
    /// The types with a `Debug` written by hand.
    printable: Vec<String>,
    pub methods: Vec<(String, Effect)>,
}

fn type_name(written: &Type) -> String {
    match written {
        Type::Path(path) => last_name(&path.path),
        _ => String::new(),
    }
}

pub fn last_name(path: &syn::Path) -> String {
    (path.segments.last()).map_or(String::new(), |last| last.ident.to_string())
}

fn field_names(fields: &Fields) -> Vec<String> {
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

impl Planner<'_> {
    pub fn item(&mut self, item: &Item) {
        match item {
            Item::Fn(function) => self.function(&function.sig, &function.block, ""),
            Item::Impl(block) => {
                for item in &block.items {
                    if let ImplItem::Fn(it) = item {
                        self.function(&it.sig, &it.block, &type_name(&block.self_ty));
                    }
                }
            }
            Item::Trait(block) => {
                for item in &block.items {
                    if let syn::TraitItem::Fn(it) = item
                        && let Some(body) = &it.default
                    {
                        self.function(&it.sig, body, "");
                    }
                }
            }
            Item::Mod(module) => {
                let items = module.content.iter().flat_map(|(_, items)| items);
                items.for_each(|item| self.item(item));
            }
            Item::Struct(it) if self.lacks_debug(&it.ident, &it.attrs, &it.generics) => {
                let end = match (&it.fields, &it.semi_token) {
                    (Fields::Named(fields), _) => fields.brace_token.span.close().byte_range(),
                    (_, Some(semicolon)) => semicolon.span.byte_range(),
                    _ => return,
                };
                self.debug(end.end, &it.ident, [(None, &it.fields)]);
            }
            Item::Enum(it) if self.lacks_debug(&it.ident, &it.attrs, &it.generics) => {
                let variants = it.variants.iter().map(|it| (Some(&it.ident), &it.fields));
                let end = it.brace_token.span.close().byte_range().end;
                self.debug(end, &it.ident, variants);
            }
            _ => {}
        }
    }

    fn lacks_debug(
        &self,
        name: &syn::Ident,
        above: &[Attribute],
        generics: &syn::Generics,
    ) -> bool {
        let derives = |it: &Attribute| {
            it.path().is_ident("derive")
                && self
                    .text(it.bracket_token.span.join().byte_range())
                    .contains("Debug")
        };
        generics.params.is_empty()
            && !above.iter().any(derives)
            && !self.known.printable.contains(&name.to_string())
    }

    /// What `derive` would write, but a field without `Debug` is no error.
    fn debug<'t>(
        &mut self,
        at: usize,
        name: &syn::Ident,
        variants: impl IntoIterator<Item = (Option<&'t syn::Ident>, &'t Fields)>,
    ) {
        let mut arms = String::new();
        for (variant, fields) in variants {
            let (mut pattern, mut calls, names) =
                (String::new(), String::new(), field_names(fields));
            for place in 0..fields.len() {
                let label = names
                    .get(place)
                    .map_or(String::new(), |it| format!("\"{it}\", "));
                let member = names.get(place).cloned().unwrap_or(place.to_string());
                pattern += &format!("{member}: ref field{place}, ");
                calls += &format!(".field({label}st3p!(show *field{place}))");
            }
            let path = variant.map_or(String::new(), |variant| format!("::{variant}"));
            let shape = if names.is_empty() { "tuple" } else { "struct" };
            let shown = variant.unwrap_or(name);
            arms += &format!(
                "Self{path} {{ {pattern} }} => out.debug_{shape}(\"{shown}\"){calls}.finish(), "
            );
        }
        let head = "fn fmt(&self, out: &mut ::std::fmt::Formatter) -> ::std::fmt::Result";
        let text = format!(
            " impl ::std::fmt::Debug for {name} {{ {head} {{ st3p!(traits); match *self {{ {arms} }} }} }}"
        );
        self.insert(at, &text);
    }

    fn function(&mut self, signature: &Signature, body: &Block, owner: &str) {
        if signature.constness.is_some() || signature.asyncness.is_some() {
            return;
        }
        let last = match signature.output {
            ReturnType::Default => Use::Dropped,
            ReturnType::Type(..) => Use::Returned,
        };
        let outer = (mem::take(&mut self.scope), self.loops, self.returns);
        (self.loops, self.returns) = (0, last);
        for input in &signature.inputs {
            match input {
                FnArg::Typed(it) => drop(self.bind(&it.pat, Some(&it.ty))),
                // A loan of one field leaves the others free, so each is reported alone.
                FnArg::Receiver(it) => {
                    let found = self.known.structs.iter().find(|it| it.0 == owner);
                    let names = found.map_or(vec!["self".to_owned()], |(_, fields)| {
                        Vec::from_iter(fields.iter().map(|field| format!("self.{field}")))
                    });
                    for name in names {
                        self.declare(name, it.mutability.is_some());
                    }
                }
            }
        }
        let [open, close] = [body.brace_token.span.open(), body.brace_token.span.close()];
        let head = between(signature.fn_token.span, signature.paren_token.span.close());
        let name = Kind::Call(signature.ident.to_string());
        let call = self.site(name, head, Operand::default(), &self.scope.clone());
        let leave = self.site(Kind::Leave, close.byte_range(), Operand::default(), &[]);
        self.insert(open.byte_range().end, &format!(" st3p!(call {leave});"));
        self.report(open.byte_range().end, call);
        self.block(body, last);
        (self.scope, self.loops, self.returns) = outer;
    }
}
