//! Running compiled code in an interpreter. It is given one import, which takes
//! its output: there is no file, clock, process or network to reach for.
//!
//! This is a crate so that it can be optimised alone, which wasmi's caller must
//! be. Keep it free of public generics, which would be compiled in another crate.

use anyhow::{Context, Result};
use finding::{MARK, Stop};
use wasmi::{
    Caller, Config, Engine, Error, Extern, Linker, OperatorCost, Store, StoreLimits,
    StoreLimitsBuilder, TrapCode, WasmParams, WasmResults,
};

/// For a cache of verdicts, which must not outlive these limits.
pub const SOURCE: &str = include_str!("lib.rs");

/// The harness stops at 128 MB of heap. The rest is the stack, and gaps.
const MOST_MEMORY: usize = 200 << 20;
const MOST_OUTPUT: usize = 4_000_000;
/// About as deep as a small function gets on a native stack.
const DEEPEST_CALL: usize = 150_000;

/// How much a check may burn, at about one unit for each instruction. Unlike
/// time, fuel runs out at the same place on every machine, busy or not.
#[derive(Clone, Copy, Default)]
pub struct Fuel {
    /// The first case has this much.
    pub for_a_case: u64,
    /// A loop that never ends mostly shows in the first few cases, and a slow
    /// answer in the large ones at the end. So each has this much more.
    pub step: u64,
    /// No case has more. Each has this once the check has called `be_patient`,
    /// as a snippet does.
    pub for_a_patient_case: u64,
    pub in_all: u64,
}

/// Compiled code. Any number of [`Machine`]s can run it, on any thread.
#[derive(Clone)]
pub struct Module(wasmi::Module);

impl Module {
    pub fn new(wasm: &[u8]) -> Result<Module> {
        let mut config = Config::default();
        config
            .consume_fuel(true)
            // By the time that they take. Otherwise fuel enough for real work
            // would keep an empty loop going five times as long.
            .operator_cost(OperatorCost {
                br: 10,
                call: 15,
                call_indirect: 25,
                ..OperatorCost::default()
            })
            // Translating late would burn the fuel of whoever calls first.
            .compilation_mode(wasmi::CompilationMode::Eager)
            .ignore_custom_sections(true)
            .set_max_recursion_depth(DEEPEST_CALL)
            .set_max_stack_height(32 << 20)
            .set_max_cached_stacks(0);
        // An engine keeps all the code that it has seen, so each gets its own.
        Ok(Module(wasmi::Module::new(&Engine::new(&config), wasm)?))
    }
}

/// The error is the code's fault: a limit, or `None` for a panic or an exit.
pub type Ended<Answer> = Result<Answer, Option<Stop>>;

/// One run of a [`Module`], with memory of its own.
pub struct Machine {
    store: Store<Host>,
    instance: wasmi::Instance,
}

struct Host {
    limits: StoreLimits,
    output: String,
    /// Its `in_all` is what has not yet been put in the tank.
    fuel: Fuel,
    /// Whether the harness's latest message was that the check has passed.
    passed: bool,
}

impl Machine {
    pub fn new(module: &Module) -> Result<Machine> {
        let limits = StoreLimitsBuilder::new()
            .memory_size(MOST_MEMORY)
            .trap_on_grow_failure(true);
        let host = Host {
            limits: limits.build(),
            output: String::new(),
            fuel: Fuel::default(),
            passed: false,
        };
        let engine = module.0.engine();
        let mut store = Store::new(engine, host);
        store.limiter(|host| &mut host.limits);
        let mut linker = Linker::new(engine);
        linker.func_wrap("harness", "output", output)?;
        let instance = linker.instantiate_and_start(&mut store, &module.0)?;
        Ok(Machine { store, instance })
    }

    /// Runs the program's `main`, with fresh fuel for each case of its check.
    /// Says which limit stopped it, if one did.
    pub fn run(&mut self, fuel: Fuel) -> Result<Option<Stop>> {
        let in_all = fuel.in_all.saturating_sub(fuel.for_a_case);
        self.store.data_mut().fuel = Fuel { in_all, ..fuel };
        let ended = self.start(fuel.for_a_case)?;
        let host = self.store.data_mut();
        host.fuel = Fuel::default();
        // Only the check itself can say so and then return from `main`.
        if host.passed && ended.is_ok() {
            host.output += &format!("{MARK}passed {MARK}");
        }
        Ok(ended.err().flatten())
    }

    /// Calls `main` with this much fuel.
    pub fn start(&mut self, fuel: u64) -> Result<Ended<i32>> {
        self.call_typed("main", (0, 0), fuel)
    }

    /// Calls an exported function with this much fuel.
    pub fn call(&mut self, name: &str, given: u64, fuel: u64) -> Result<Ended<u64>> {
        self.call_typed(name, given, fuel)
    }

    fn call_typed<Given: WasmParams, Answer: WasmResults>(
        &mut self,
        name: &str,
        given: Given,
        fuel: u64,
    ) -> Result<Ended<Answer>> {
        let function = self.instance.get_typed_func(&self.store, name);
        let function = function.with_context(|| format!("the program has no {name}"))?;
        self.store.set_fuel(fuel)?;
        let answer = function.call(&mut self.store, given);
        Ok(answer.map_err(|error| match error.as_trap_code() {
            Some(TrapCode::OutOfFuel) => Some(Stop::Time),
            Some(TrapCode::GrowthOperationLimited | TrapCode::OutOfSystemMemory) => {
                Some(Stop::Memory)
            }
            // The stack comes first in memory, and grows off its start.
            Some(TrapCode::StackOverflow | TrapCode::MemoryOutOfBounds) => Some(Stop::Stack),
            _ => (self.output().len() > MOST_OUTPUT).then_some(Stop::Output),
        }))
    }

    /// What the latest call left of its fuel.
    pub fn fuel(&self) -> u64 {
        self.store.get_fuel().unwrap_or(0)
    }

    /// What it has printed, and the harness's messages, as a transcript has them.
    pub fn output(&self) -> &str {
        &self.store.data().output
    }
}

/// The one import. The host alone writes the marks around a message, so that
/// nothing printed, and no text inside a message, can pass for one.
fn output(mut caller: Caller<Host>, start: u32, length: u32, is_message: u32) -> Result<(), Error> {
    let memory = caller.get_export("memory").and_then(Extern::into_memory);
    let memory = memory.ok_or(TrapCode::MemoryOutOfBounds)?;
    let (memory, host) = memory.data_and_store_mut(&mut caller);
    let length = (length as usize).min(MOST_OUTPUT + 1);
    let bytes = memory
        .get(start as usize..)
        .and_then(|rest| rest.get(..length));
    let text =
        String::from_utf8_lossy(bytes.ok_or(TrapCode::MemoryOutOfBounds)?).replace('\u{1}', " ");

    let kind = text.split(' ').next().filter(|_| is_message != 0);
    match kind {
        None => host.output += &text,
        Some("passed") => {}
        Some(_) => host.output.extend([MARK, &text, MARK]),
    }
    host.passed = kind.map_or(host.passed, |kind| kind == "passed");
    if host.output.len() > MOST_OUTPUT {
        return Err(Error::new("too much output"));
    }
    if kind == Some("patient") {
        host.fuel.for_a_case = host.fuel.for_a_patient_case;
    }
    if matches!(kind, Some("case" | "patient")) {
        let in_tank = caller.get_fuel()?;
        let fuel = &mut caller.data_mut().fuel;
        let added = fuel.for_a_case.saturating_sub(in_tank).min(fuel.in_all);
        fuel.in_all -= added;
        fuel.for_a_case = (fuel.for_a_case + fuel.step).min(fuel.for_a_patient_case);
        caller.set_fuel(in_tank + added)?;
    }
    Ok(())
}
