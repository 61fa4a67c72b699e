/** Finds the line of YAML at which the rules part from a ledger. */
import { plainGame } from '../../compiler/index.js';
import { GameError } from '../../runtime/index.js';
import type { Divergence } from '../../match/index.js';
import type { Blame } from '../protocol.js';
import { meantAction, tokensIn } from '../table/attempt.js';
import { blameAt, blameOf } from './blame.js';
import type { SoundAnalysis } from './bundle.js';

function ofEnding({ checked: { ctx } }: SoundAnalysis, ending: string | undefined): Blame | undefined {
  const rule = ctx.spec.rules.end.find(({ bare }) => bare === ending);
  return rule && blameAt(`end.${rule.name}`, rule.key.span);
}

function ofRefusal(analysis: SoundAnalysis, { state, move }: Divergence): Blame | undefined {
  if (!state || !move) return undefined;
  try {
    const tokens = tokensIn(analysis.program.descriptor, move.action);
    const action = meantAction(plainGame(analysis.program), state, move.seat, tokens)?.action;
    return action && blameOf(analysis, state, move.seat, action);
  } catch (error) {
    if (error instanceof GameError) return undefined;
    throw error;
  }
}

/** Of the rules that players see under one name, that of the name itself comes first. */
function ofAction({ checked }: SoundAnalysis, { move }: Divergence): Blame | undefined {
  const named = checked.actions.filter(({ publicName }) => publicName === move?.action.split(' ')[0]);
  const rule = named.find(({ name, publicName }) => name === publicName) ?? named.at(0);
  return rule && blameAt(rule.parts[0].rule, rule.span);
}

/** The ending that has changed, the rule that refuses the move, or else the move's own action. */
export function blameOfDivergence(analysis: SoundAnalysis, divergence: Divergence): Blame | undefined {
  return (
    ofEnding(analysis, divergence.ending) ??
    (divergence.fault === 'refused' ? ofRefusal(analysis, divergence) : undefined) ??
    ofAction(analysis, divergence)
  );
}
