/** Faces made from cards' data, for cards that have a title, a text or a cost, with their icons and their back. */
import {
  capitalised,
  NAMED_COLOURS,
  spoken,
  type CardStatePlan,
  type Colour,
  type FacePlan,
  type Icon,
  type Presentation,
  type Template,
} from '../../../ui/index.js';
import { entriesOf, get, itemsOf, scalarsOf, textOf, valueOf } from '../../1-parse/read/nodes.js';
import type { Node, ScalarNode } from '../../1-parse/read/tree.js';
import { isMember, parseAmounts } from '../../2-analyze/declare/attribute-values.js';
import type { Face, Trait } from '../../2-analyze/declare/decks.js';
import { given, mainValue, scalarAt, type Look } from './look.js';
import { templateOf } from './templates.js';

/** The attributes that go in the corner, and that start the type line, the likeliest first. */
const CORNERS = ['cost', 'price', 'mana', 'rank', 'value'];
const TYPES = ['type', 'types', 'kind', 'class', 'category'];
/** Columns that a designer keeps, and that are no part of play. */
const BOOKKEEPING = ['artist', 'illustrator', 'designer', 'status', 'version', 'row'];
const TYPE_COLOURS: readonly (readonly [RegExp, string])[] = [
  [/^(treasure|money|currency)/, 'gold'],
  [/^(victory|land|point|nature)/, 'green'],
  [/^(attack|fire)/, 'red'],
  [/^(reaction|defen[cs]e|instant)/, 'blue'],
  [/^curse/, 'purple'],
];
const PALETTE = ['#4f6275', '#1f7f87', '#7d5433', '#7a4ba0', '#2d66b1', '#b4532a', '#2b7d4f', '#a23b62'];
const ICON_COLOURS = new Map(
  Object.entries({
    coin: 'gold',
    crown: 'gold',
    star: 'gold',
    flame: 'orange',
    waves: 'water',
  }),
);
const BACK = '#35588c';
const LONGEST_NAME = 24;
/** A row of a sheet with more than a suit and a rank needs labels for its numbers. */
const MOST_PLAIN_TRAITS = 2;
const TURNED = /(^|_)(tapped|turned|exhausted|spent|rested|kneeling|used)$/;

const TUCKED = /(^|_)(host|attached|bearer|wearer|carrier|equipped|under|on)(_|$)/;

const isNumber = ({ value }: Trait): boolean => typeof valueOf(value) === 'number';
const titled = (name: string): string => capitalised(spoken(name));
const namesOf = ({ value, all }: Trait): string[] => (all ?? [value]).map(({ text }) => text);

/** A card that is more than a rank and a suit. Once a deck has one, so is each of its cards that is named by itself. */
export function withFaces(deck: readonly Face[], parts: Node): Set<Face> {
  const named = itemsOf(parts).map((part) => textOf(get(part, 'named')));
  const hasRows = itemsOf(parts).some(({ span }) => span.file.columns);
  const isSingle = ({ name }: Face): boolean => named.includes(name);
  const isWritten = (face: Face): boolean =>
    Object.keys(face.printed).length > 0 ||
    (hasRows && face.traits.size > MOST_PLAIN_TRAITS) ||
    (isSingle(face) && ['cost', 'price', 'type'].some((key) => face.traits.has(key)));
  return new Set(deck.some(isWritten) ? deck.filter((face) => isWritten(face) || isSingle(face)) : []);
}

export class Faces {
  private readonly node: Node | undefined;
  private readonly icons = new Map<string, Icon>();
  private readonly templates = new Map<string, Template>();
  private readonly colours = new Map<string, Colour>();
  private readonly attributes: readonly string[];
  private isUsed = false;

  constructor(private readonly look: Look) {
    this.node = get(look.root, 'cards');
    this.attributes = [...look.ctx.cards.attributes.keys()];
    for (const { key, value } of entriesOf(get(this.node, 'icons'))) {
      const art = look.gallery.named(scalarsOf(mainValue(value, 'art')).at(0));
      const colour = look.colour(scalarAt(value, 'colour'));
      if (art) this.icons.set(key.text, { art, ...given({ colour: colour ?? this.usualColour(art) }) });
    }
  }

  /** Whether the look asks for such faces, whatever the cards have. */
  get isAsked(): boolean {
    return ['template', 'corner', 'type', 'figures'].some((key) => get(this.node, key));
  }

  /** `written` are the look's entries for this card, the most particular last. */
  plan(face: Face, derived: readonly string[], written: readonly Node[]): FacePlan {
    const { look, node } = this;
    const { name, traits, printed } = face;
    this.isUsed = true;
    const last = (key: string): ScalarNode | undefined =>
      written.map((entry) => scalarAt(entry, key)).findLast(Boolean);
    const own = [...traits].filter(([key]) => !derived.includes(key) && !Object.hasOwn(printed, key));
    const [corner] = this.chosen('corner') ?? CORNERS.filter((key) => this.attributes.includes(key));
    // With no other cost, a column for each member of a named set is one.
    const owed =
      corner === undefined && !get(node, 'figures')
        ? own.filter(([key, trait]) => isMember(look.ctx, key) && isNumber(trait))
        : [];
    const price = owed.flatMap(([key, { label }]) => (label === '0' ? [] : `${label}{${key}}`)).join(' ');
    const rest = own.filter(
      (entry) => entry[0] !== corner && !BOOKKEEPING.includes(entry[0]) && !owed.includes(entry),
    );
    const isCounted = ([, trait]: [string, Trait]): boolean =>
      isNumber(trait) || /\d/.test(this.amountsOf(trait) ?? '');
    const wordy = rest
      .filter(
        (entry) =>
          !isCounted(entry) && entry[1].value.text.length <= LONGEST_NAME && !/^\d/.test(entry[1].value.text),
      )
      .map(([key]) => key);
    const typed = this.chosen('type') ?? [
      ...TYPES.filter((key) => wordy.includes(key)),
      ...wordy.filter((key) => !TYPES.includes(key)),
    ];
    const types = typed.map((key) => this.typesOf(key, traits.get(key))).filter(({ length }) => length > 0);
    const figures = (
      this.chosen('figures') ??
      rest.filter((entry) => isCounted(entry) && entry[1].label !== '0').map(([key]) => key)
    )
      .filter((key) => traits.has(key))
      .map((key) => ({ name: key, label: titled(key), value: this.shown(traits.get(key)) ?? '' }));
    for (const figure of figures) this.findIcon(figure.name);
    const art = look.gallery.named(last('art') ?? printed.art) ?? look.gallery.suggestedBy(name);
    const isNamedByValues =
      traits.size > MOST_PLAIN_TRAITS && name.split('-').length >= own.length && types.length > 0;
    const plainName = isNamedByValues ? types[0].join(' ') : name;
    const texts = {
      title: last('name')?.text ?? printed.title?.text ?? titled(plainName.replaceAll('-', ' ')),
      ...given({
        cost: this.shown(traits.get(corner)) ?? (price || undefined),
        type:
          types
            .filter((names) => String(names) !== plainName)
            .map((names) => names.map(titled).join(' – '))
            .join(' · ') || undefined,
        text: (last('text') ?? printed.text)?.text.trim(),
        flavour: printed.flavour?.text.trim(),
      }),
    };
    for (const [, icon] of Object.values(texts)
      .join(' ')
      .matchAll(/\{([^{}]+)\}/g))
      this.findIcon(icon);
    const plain = {
      ...texts,
      figures,
      colour: look.colour(last('colour')) ?? this.colourFor(typed.length > 0 ? types : [[name]]),
      ...given({ art }),
    };
    const template = this.template(last('template') ?? scalarAt(node, 'template'));
    if (template === undefined) return plain;
    const values = Object.fromEntries([...traits].map(([key, trait]) => [key, this.shown(trait) ?? '']));
    return { ...plain, template, values: { ...values, ...texts } };
  }

  /** What the faces share. Call it after `plan`. */
  shared(name: string): Pick<Presentation, 'icons' | 'templates' | 'back' | 'cardState'> {
    const { look } = this;
    const node = get(this.node, 'back');
    const picture = scalarsOf(mainValue(node, 'art')).at(0);
    const art = look.gallery.named(picture);
    const isWhole = node?.kind === 'scalar' && /\.\w+$/.test(node.text);
    const back = {
      colour: look.colour(scalarAt(node, 'colour')) ?? BACK,
      text: textOf(get(node, 'text')) ?? (art ? '' : name),
      ...given({ art, isWhole: isWhole || undefined }),
    };
    const filled = <T>(map: ReadonlyMap<string, T>): Record<string, T> | undefined =>
      map.size > 0 ? Object.fromEntries(map) : undefined;
    return given({
      icons: filled(this.icons),
      templates: filled(this.templates),
      back: node || this.isUsed ? back : undefined,
      cardState: this.state(),
    });
  }

  private state(): CardStatePlan[] {
    const { look } = this;
    const rules = look.ctx.spec.rules.state.filter(({ value }) => textOf(get(value, 'per')) === 'card');
    const styles = look.entries(
      get(this.node, 'state'),
      'variable that is kept per card',
      rules.map(({ name }) => name),
    );
    return rules.map(({ name, bare, value, module }) => {
      const type =
        look.ctx.variables.find(({ store }) => store.name === name)?.store.type ??
        textOf(get(value, 'type')) ??
        'number';
      const usual =
        type === 'card' && TUCKED.test(bare)
          ? 'tucked'
          : type === 'boolean' && TURNED.test(bare)
            ? 'turned'
            : module
              ? 'none'
              : 'badge';
      return {
        name,
        label: titled(bare),
        type,
        style: (textOf(styles.get(name)) as CardStatePlan['style'] | undefined) ?? usual,
      };
    });
  }

  /** The attributes that the look names for a part of the face. */
  private chosen(key: string): string[] | undefined {
    const node = get(this.node, key);
    const known = [...this.attributes, 'none'];
    return (
      node &&
      scalarsOf(node)
        .filter((one) => this.look.knows('attribute', one, known))
        .map(({ text }) => text)
    );
  }

  private typesOf(key: string, trait: Trait | undefined): string[] {
    const value = trait && valueOf(trait.value);
    if (!trait || value === false) return [];
    return value === true ? [key] : isNumber(trait) ? [`${key} ${trait.label}`] : namesOf(trait);
  }

  private amountsOf({ value, all }: Trait): string | undefined {
    const { ctx } = this.look;
    const isCounted =
      !all && ctx.namedSets.size > 0 && typeof valueOf(value) === 'string' && !isMember(ctx, value.text);
    const amounts = isCounted ? parseAmounts(ctx, value.text) : undefined;
    return amounts && ([...amounts].map(([member, count]) => `${count}{${member}}`).join(' ') || '0');
  }

  private shown(trait: Trait | undefined): string | undefined {
    if (!trait || isNumber(trait) || trait.label === 'X') return trait?.label;
    const value = valueOf(trait.value);
    if (typeof value === 'boolean') return value ? 'yes' : '';
    const amounts = this.amountsOf(trait);
    for (const [, member] of amounts?.matchAll(/\{(.+?)\}/g) ?? []) this.findIcon(member);
    return amounts ?? namesOf(trait).map(titled).join(' – ');
  }

  private usualColour(art: string): Colour | undefined {
    return NAMED_COLOURS.get(ICON_COLOURS.get(art) ?? '') ?? this.look.gallery.suitColour(art);
  }

  private findIcon(name: string): void {
    const { gallery } = this.look;
    const art = this.icons.has(name)
      ? undefined
      : (gallery.suggestedBy(name) ?? gallery.suggestedBy(name.replace(/s$/, '')));
    const terrain = art || this.icons.has(name) ? undefined : gallery.terrainOf(name);
    if (art) this.icons.set(name, { art, ...given({ colour: this.usualColour(art) }) });
    else if (terrain && gallery.suggestedBy(terrain.art))
      this.icons.set(name, { art: terrain.art, colour: terrain.ground });
  }

  /** A colour follows from the type's own name where it can, so that adding a type does not recolour printed cards. */
  private colourFor(types: readonly string[][]): Colour {
    const [first = []] = types;
    const hinted = first
      .map((type) => TYPE_COLOURS.find(([pattern]) => pattern.test(type))?.[1])
      .findLast(Boolean);
    const named =
      types
        .flat()
        .map((type) => NAMED_COLOURS.get(type))
        .find(Boolean) ?? NAMED_COLOURS.get(hinted ?? '');
    const [type = 'action'] = first;
    if (named ?? this.colours.has(type)) return named ?? (this.colours.get(type) as Colour);
    const start =
      type === 'action'
        ? 0
        : [...type].reduce((sum, letter) => sum + letter.charCodeAt(0), 0) % PALETTE.length;
    const order = [...PALETTE.slice(start), ...PALETTE.slice(0, start)];
    const colour = order.find((one) => ![...this.colours.values()].includes(one)) ?? order[0];
    this.colours.set(type, colour);
    return colour;
  }

  private template(node: ScalarNode | undefined): string | undefined {
    const key = this.look.gallery.named(node);
    if (node && key !== undefined && !this.templates.has(key))
      this.templates.set(key, templateOf(this.look, node, this.look.gallery.take(key), this.attributes));
    return key;
  }
}
