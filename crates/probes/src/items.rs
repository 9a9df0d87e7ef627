//! Probes for functions, and a `Debug` for each type that has none.

use std::mem;

use syn::{Attribute, Block, Fields, FnArg, ImplItem, Item, ReturnType, Signature};

use crate::known::{field_names, type_name};
use crate::planner::{Planner, Use};
use crate::spans::between;
use crate::{Kind, Operand};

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
