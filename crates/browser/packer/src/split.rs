//! Splits a module in two, so that the first move need not wait for code that it does not run.
//! Binaryen's wasm-split does the like, but comes from no registry that every builder has.
//!
//! The first part has the data, and the functions that a rehearsal has used. Any other function
//! there calls the import `rest.load`, and then its twin in a table. The rest has all of the code,
//! works on the first part's memory, and fills that table. So the choice of functions decides only
//! when the rest is needed, and never what the module computes.
//!
//! A function's number is its place among the module's own functions.

use std::collections::HashSet;

use walrus::{
    ConstExpr, ElementItems, ElementKind, FunctionBuilder, FunctionId, GlobalId, GlobalKind,
    MemoryId, Module, RefType, TableId, ValType,
    ir::{Call, Const, Value},
};

/// Has every function pass its number to the import `probe.enter`.
pub(crate) fn probe(mut module: Module) -> Module {
    let signature = module.types.add(&[ValType::I32], &[]);
    let (enter, _) = module.add_import_func("probe", "enter", signature);
    for (number, (_, function)) in (0..).zip(module.funcs.iter_local_mut()) {
        let mut body = function.builder_mut().func_body();
        body.instr_at(0, Const { value: Value::I32(number) }).instr_at(1, Call { func: enter });
    }
    module
}

/// All that running the module can change. Its table of functions is never written to.
fn state(module: &Module) -> (Vec<MemoryId>, Vec<GlobalId>, Vec<TableId>) {
    let tables = module.tables.iter().filter(|table| table.element_ty != RefType::FUNCREF);
    (
        module.memories.iter().map(|memory| memory.id()).collect(),
        module.globals.iter().filter(|global| global.mutable).map(|global| global.id()).collect(),
        tables.map(|table| table.id()).collect(),
    )
}

fn own_functions(module: &Module) -> Vec<FunctionId> {
    module.funcs.iter_local().map(|(id, _)| id).collect()
}

pub(crate) fn first(mut module: Module, used: &HashSet<i32>) -> Module {
    let (memories, globals, tables) = state(&module);
    for id in memories {
        module.exports.add(&format!("memory {}", id.index()), id);
    }
    for id in globals {
        module.exports.add(&format!("global {}", id.index()), id);
    }
    for id in tables {
        module.exports.add(&format!("table {}", id.index()), id);
    }
    let functions = own_functions(&module);
    let twins = module.tables.add_local(false, functions.len() as u64, None, RefType::FUNCREF);
    module.exports.add("twins", twins);
    let signature = module.types.add(&[], &[]);
    let (load, _) = module.add_import_func("rest", "load", signature);

    for (number, id) in (0..).zip(functions).filter(|(number, _)| !used.contains(number)) {
        let function = module.funcs.get_mut(id).kind.unwrap_local_mut();
        let (signature, arguments) = (function.ty(), function.args.clone());
        let (parameters, results) = module.types.params_results(signature);
        let (parameters, results) = (parameters.to_vec(), results.to_vec());
        let mut stub = FunctionBuilder::new(&mut module.types, &parameters, &results);
        let mut body = stub.func_body();
        body.call(load);
        for &argument in &arguments {
            body.local_get(argument);
        }
        body.i32_const(number).call_indirect(signature, twins);
        *function = stub.local_func(arguments);
    }
    walrus::passes::gc::run(&mut module);
    module
}

pub(crate) fn rest(mut module: Module) -> Module {
    let (memories, globals, tables) = state(&module);
    for id in memories {
        let memory = module.memories.get_mut(id);
        memory.import = Some(module.imports.add("first", &format!("memory {}", id.index()), id));
        memory.data_segments.drain().for_each(|segment| module.data.delete(segment));
    }
    for id in globals {
        let import = module.imports.add("first", &format!("global {}", id.index()), id);
        module.globals.get_mut(id).kind = GlobalKind::Import(import);
    }
    for id in tables {
        let import = module.imports.add("first", &format!("table {}", id.index()), id);
        module.tables.get_mut(id).import = Some(import);
    }
    let functions = own_functions(&module);
    let size = functions.len() as u64;
    let (table, _) = module.add_import_table("first", "twins", false, size, None, RefType::FUNCREF);
    let place = ElementKind::Active { table, offset: ConstExpr::Value(Value::I32(0)) };
    module.elements.add(place, ElementItems::Functions(functions));
    module.start = None;
    module
}
