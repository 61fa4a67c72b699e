import { readFileSync } from 'node:fs';
import { Ajv } from 'ajv';
import standaloneCode from 'ajv/dist/standalone/index.js';
import { transform } from 'esbuild';

async function ajvOptions() {
  const { code } = await transform(readFileSync('compiler/1-parse/validate/options.ts'), { loader: 'ts' });
  const { AJV_OPTIONS } = await import(`data:text/javascript,${encodeURIComponent(code)}`);
  return AJV_OPTIONS;
}

/** Ajv asks for its helpers with `require` even when it writes a module. */
function withImports(code) {
  const imports = new Set();
  const body = code.replace(/require\("ajv\/dist\/runtime\/(\w+)"\)/g, (_, helper) => {
    imports.add(`import ${helper}Helper from 'ajv/dist/runtime/${helper}.js';`);
    return `${helper}Helper`;
  });
  return [...imports, body].join('\n');
}

async function validatorsModule() {
  const options = await ajvOptions();
  const schemas = ['spec', 'module'].map((name) =>
    JSON.parse(readFileSync(`schemas/${name}.schema.json`, 'utf8')),
  );
  // This part is for editors, as in compiler/1-parse/validate/validators.ts.
  delete schemas[0].allOf;
  const ajv = new Ajv({ ...options, schemas, code: { ...options.code, source: true, esm: true } });
  return `${withImports(standaloneCode(ajv, { validateSpec: schemas[0].$id, validateModule: schemas[1].$id }))}
export const specValidator = () => validateSpec;
export const moduleValidator = () => validateModule;`;
}

/** An esbuild plugin that compiles the schemas now, so that no command has to when it starts. */
export const precompiledValidators = {
  name: 'precompiled-validators',
  setup(build) {
    build.onLoad({ filter: /1-parse[/\\]validate[/\\]validators\.ts$/ }, async () => ({
      contents: (await transform(await validatorsModule(), { minify: true, format: 'esm' })).code,
      loader: 'js',
    }));
  },
};
