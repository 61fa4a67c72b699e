import type { FunctionComponent } from 'preact';
import type { Seated } from '../play/seated.js';
import { AnalysisPanel } from './analysis.js';
import { GamePanel, type PanelProps } from './game.js';
import { RulesPanel } from './rules.js';
import { SetupPanel } from './setup.js';
import type { Tab } from './tabs.js';

/** A tab that is empty until there is a game to show. */
export function gameTab(seated: Seated, name: string, Panel: FunctionComponent<PanelProps>): Tab {
  const shown = seated.gameStore.shown.value;
  return { name, content: shown && <Panel {...seated} shown={shown} /> };
}

/** The tabs of every game's page, exported ones too. */
export function playingTabs(seated: Seated): Tab[] {
  return [
    gameTab(seated, 'Game', GamePanel),
    gameTab(seated, 'Analysis', AnalysisPanel),
    gameTab(seated, 'Setup', SetupPanel),
    gameTab(seated, 'Rules', RulesPanel),
  ];
}
