/** The compiled schemas of a spec and a module. The package build may swap this file for Ajv's standalone code. */
import { Ajv, type ValidateFunction } from 'ajv';
import moduleSchema from '../../../schemas/module.schema.json' with { type: 'json' };
import specSchema from '../../../schemas/spec.schema.json' with { type: 'json' };
import { AJV_OPTIONS } from './options.js';

let ajv: Ajv | undefined;

function validator(id: string): ValidateFunction {
  // The `allOf` is for editors. Later stages check the same things, and say more.
  ajv ??= new Ajv({ ...AJV_OPTIONS, schemas: [{ ...specSchema, allOf: undefined }, moduleSchema] });
  return ajv.getSchema(id) as ValidateFunction;
}

export function specValidator(): ValidateFunction {
  return validator(specSchema.$id);
}

export function moduleValidator(): ValidateFunction {
  return validator(moduleSchema.$id);
}
