//! Puts a module's similar functions next to each other.
//!
//! gzip and zip find a repetition only within the last 32 KB, and generic code repeats itself all over the module.
//! Nothing changes but the functions' order and numbers.

use std::collections::{HashMap, VecDeque};
use std::convert::Infallible;

use anyhow::Result;
use wasm_encoder::reencode::{Error, Reencode};
use wasm_encoder::{CodeSection, FunctionSection, Module};
use wasmparser::{CodeSectionReader, FunctionSectionReader, Parser, Payload, TypeRef};

/// Functions are compared by the runs of this many bytes that they share.
const RUN: usize = 6;
/// How many bytes of the functions placed last count as near.
const NEAR: usize = 16_000;

/// How much of each function is also in those placed last. A rare run says more than a common one.
struct Likeness {
    runs_of: Vec<Vec<usize>>,
    /// For each run, the functions that have it, and how many of those are near.
    runs: Vec<(Vec<usize>, usize)>,
    shared: Vec<usize>,
}

impl Likeness {
    fn new(bodies: &[&[u8]]) -> Self {
        let mut numbers = HashMap::new();
        let mut runs: Vec<(Vec<usize>, usize)> = Vec::new();
        let mut runs_of = vec![Vec::new(); bodies.len()];
        for (function, body) in bodies.iter().enumerate() {
            for bytes in body.windows(RUN) {
                let run = *numbers.entry(bytes).or_insert(runs.len());
                runs.resize_with(runs.len().max(run + 1), Default::default);
                if runs[run].0.last() != Some(&function) {
                    runs[run].0.push(function);
                    runs_of[function].push(run);
                }
            }
        }
        Self { runs_of, runs, shared: vec![0; bodies.len()] }
    }

    fn set_near(&mut self, function: usize, is_near: bool) {
        for &run in &self.runs_of[function] {
            let (holders, near) = &mut self.runs[run];
            *near = if is_near { *near + 1 } else { *near - 1 };
            if *near == usize::from(is_near) {
                let weight = 1000 / holders.len().isqrt();
                for &holder in holders.iter() {
                    let shared = &mut self.shared[holder];
                    *shared = if is_near { *shared + weight } else { *shared - weight };
                }
            }
        }
    }

    /// The addend keeps the tiny functions, which match anything, from always going first.
    fn of(&self, function: usize) -> usize {
        self.shared[function] / (self.runs_of[function].len() + 20)
    }
}

/// Again and again, the function that is most like those just before it.
fn order(bodies: &[&[u8]]) -> Vec<usize> {
    let mut likeness = Likeness::new(bodies);
    let mut left: Vec<usize> = (0..bodies.len()).collect();
    let (mut order, mut near, mut near_bytes) = (Vec::new(), VecDeque::<usize>::new(), 0);
    while let Some(best) = (0..left.len()).max_by_key(|&at| likeness.of(left[at])) {
        let next = left.swap_remove(best);
        while let Some(far) = near.pop_front_if(|_| near_bytes + bodies[next].len() > NEAR) {
            near_bytes -= bodies[far].len();
            likeness.set_near(far, false);
        }
        near_bytes += bodies[next].len();
        near.push_back(next);
        likeness.set_near(next, true);
        order.push(next);
    }
    order
}

struct Rearranged {
    /// The old places of the module's own functions, in their new order.
    order: Vec<usize>,
    /// Each function's new number, by its old one. The imported ones come first, and keep theirs.
    numbers: Vec<u32>,
}

impl Reencode for Rearranged {
    type Error = Infallible;

    fn function_index(&mut self, old: u32) -> Result<u32, Error> {
        Ok(self.numbers[old as usize])
    }

    /// Names would be those of other functions now.
    fn parse_custom_section(&mut self, _: &mut Module, _: wasmparser::CustomSectionReader) -> Result<(), Error> {
        Ok(())
    }

    fn parse_function_section(&mut self, new: &mut FunctionSection, old: FunctionSectionReader) -> Result<(), Error> {
        let types = old.into_iter().collect::<Result<Vec<_>, _>>()?;
        for &function in &self.order {
            new.function(types[function]);
        }
        Ok(())
    }

    fn parse_code_section(&mut self, new: &mut CodeSection, old: CodeSectionReader) -> Result<(), Error> {
        let bodies = old.into_iter().collect::<Result<Vec<_>, _>>()?;
        self.order.clone().into_iter().try_for_each(|function| self.parse_function_body(new, bodies[function].clone()))
    }
}

pub fn similar_together(wasm: &[u8]) -> Result<Vec<u8>> {
    let (mut imported, mut bodies) = (0, Vec::new());
    for payload in Parser::new(0).parse_all(wasm) {
        match payload? {
            Payload::ImportSection(imports) => {
                for import in imports.into_imports() {
                    imported += u32::from(matches!(import?.ty, TypeRef::Func(_)));
                }
            }
            Payload::CodeSectionEntry(body) => bodies.push(body.as_bytes()),
            _ => {}
        }
    }
    let order = order(&bodies);
    let mut numbers: Vec<u32> = (0..imported).chain(order.iter().map(|_| 0)).collect();
    for (number, old) in (imported..).zip(&order) {
        numbers[imported as usize + old] = number;
    }
    let mut module = Module::new();
    Rearranged { order, numbers }.parse_core_module(&mut module, Parser::new(0), wasm)?;
    let arranged = module.finish();
    wasmparser::validate(&arranged)?;
    Ok(arranged)
}

#[cfg(test)]
mod tests {
    use super::order;

    #[test]
    fn like_follows_like() {
        let bodies = ["reads a profile from JSON", "draws the checklist's rows", "reads a posting from JSON"];
        assert_eq!(order(&bodies.map(str::as_bytes)), [2, 0, 1]);
    }
}
