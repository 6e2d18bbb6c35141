// How each family's pieces and board look. The compiler asks for an entry for every family.
import { RULE_SETS, type Family, type RuleSet } from '../generated/types';

interface Look {
  /** Also names the pieces' colours, their sound and the sentence that announces one. */
  piece: 'disc' | 'stone';
  board: 'frame' | 'wood';
  /** A flat paint for the first colour, then for the second. */
  paints: readonly [string, string];
}

export const LOOKS: Record<Family, Look> = {
  four: { piece: 'disc', board: 'frame', paints: ['#f0544f', '#ffd449'] },
  five: { piece: 'stone', board: 'wood', paints: ['#2b2f3a', '#ffffff'] },
};

export function familyOf(rules: RuleSet): Family {
  return RULE_SETS[rules].family;
}

export function lookOf(rules: RuleSet): Look {
  return LOOKS[familyOf(rules)];
}
