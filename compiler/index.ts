/** What other rooms may use of compiler/. */
export { composeSpec } from './1-parse/compose/index.js';
export { matches, type Path } from './1-parse/compose/merge.js';
export { moduleName } from './1-parse/compose/modules.js';
export { printSpec } from './1-parse/compose/print.js';
export type { ModuleUse, Rule, Section, Spec } from './1-parse/compose/spec.js';
export { normalised, readYaml } from './1-parse/read/index.js';
export {
  entriesOf,
  hasAny,
  isNull,
  keysOf,
  textAt,
  textNode,
  valueAt,
  valueOfText,
} from './1-parse/read/nodes.js';
export type { Entry, MapNode, Node, ScalarNode, SourceFile, Span } from './1-parse/read/tree.js';
export { DIRECTION_WORD, parseBetza, type BetzaTerm, type Offset } from './1-parse/syntax/betza.js';
export { parsePath, parseStatement } from './1-parse/syntax/index.js';
export { locatorOf } from './1-parse/syntax/offsets.js';
export type { Syntax } from './1-parse/syntax/syntax.js';
export { partsOf, type AnySyntax } from './1-parse/syntax/walk.js';
export { validateModule } from './1-parse/validate/index.js';
export { glossary } from './2-analyze/builtins/glossary.js';
export { Abandoned, Context } from './2-analyze/context.js';
export { cardNumberAt } from './2-analyze/declare/card-settings.js';
export { callDefinition, parameterNames } from './2-analyze/definitions.js';
export { BUILTIN_EVENTS } from './2-analyze/events.js';
export { checkValue, fixedScope } from './2-analyze/expression.js';
export { checkIn, type CheckedGame } from './2-analyze/index.js';
export { propertiesOf } from './2-analyze/member-access.js';
export { mentionsIn, type Mention } from './2-analyze/mentions.js';
export type { Action, Argument, Ray } from './2-analyze/model.js';
export { get, scalarsOf } from './1-parse/read/nodes.js';
export { isRayNode, namedRays } from './2-analyze/rays.js';
export type { Scope } from './2-analyze/scope.js';
export { describe, innerType, UNKNOWN } from './2-analyze/types.js';
export { applyRay, frameOfRay, walkOf } from './2-analyze/walks.js';
export { perform } from './3-lower/lowering.js';
export { mapFunctions } from './4-optimize/analysis/shapes.js';
export { optimise, PASS_NAMES } from './4-optimize/index.js';
export { Code } from './5-emit/code.js';
export { emit } from './5-emit/index.js';
export { emitWithWasm } from './5-emit/with-wasm.js';
export { indexDeclarations } from './5-emit/modules/index-module.js';
export { engineSource, instantiate } from './5-emit/instantiate.js';
export { declarationsIn, HEADER, RUNTIME, type EmittedModule } from './5-emit/module.js';
export { printModules, type GeneratedFile } from './5-emit/print-modules.js';
export type { Diagnostic, Place, Problem } from './diagnostics/diagnostic.js';
export { CompileError, formatDiagnostic } from './diagnostics/format.js';
export { lineOf, lineText, positionAt } from './diagnostics/lines.js';
export { placeOf } from './diagnostics/place.js';
export { Reporter } from './diagnostics/reporter.js';
export { didYouMean, suggestion } from './diagnostics/suggest.js';
export { printable, quote, quoteAll, series } from './diagnostics/wording.js';
export { bundledModules, bundledSpecs, LIBRARY, packageRoot, type Bundled } from './host/catalogue.js';
export { readSpecFile } from './host/file.js';
export { configPlaces, findConfig, withConfig } from './host/plugins/config.js';
export { loadPlugins } from './host/plugins/index.js';
export { decodeText } from './host/text.js';
export { Watcher } from './host/watcher.js';
export { createFile, replaceFile, replaceFiles, type Content } from './host/write.js';
export {
  and,
  binary,
  call,
  cast,
  constant,
  has,
  local,
  native,
  read,
  returns,
  runNative,
  when,
} from './ir/build.js';
export { evaluateCall, evaluateConstant } from './ir/evaluate.js';
export type { Expr, IrFunction, Program, Statement, Variable } from './ir/nodes.js';
export { printFunction, printProgram } from './ir/print.js';
export { forEachNode, mentions, rewrite, some, substitute } from './ir/traverse.js';
export { LIMITS } from './limits.js';
export { analyse, type Analysis, type CompileSettings } from './pipeline.js';
export { plainGame, runnable } from './runnable.js';
export { TABLE_DECLARATIONS, TABLE_FILE } from './assets/table-module.js';
export { compile, load, type BuildSettings, type Compilation } from './compile.js';
export * as levelProblems from './diagnostics/catalogue/levels.js';
export { levelsOf } from './2-analyze/levels/read.js';
export * as exampleProblems from './diagnostics/catalogue/examples.js';
export { Failure, problemOf } from './host/failure.js';
export { isWithin } from './host/gallery.js';

export { nameOf } from './1-parse/sheets/headers.js';
