import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { capitalised } from '../../../ui/index.js';
import type { Listing } from '../../protocol.js';
import { theme } from '../browser.js';

function Card({ slug, name }: Listing): VNode {
  const path = encodeURIComponent(slug);
  return (
    <li>
      <a href={`/play/${path}`}>
        <img alt="" loading="lazy" src={`/api/games/${path}/${theme.value}.svg`} />
        {name}
      </a>
    </li>
  );
}

function Section({ title, listings }: { title: string; listings?: readonly Listing[] }): VNode | null {
  if (!listings?.length) return null;
  return (
    <section>
      <h2>{title}</h2>
      <ul>
        {listings.map((listing) => (
          <Card key={listing.slug} {...listing} />
        ))}
      </ul>
    </section>
  );
}

/** In small letters, and without accents or apostrophes. */
function wordsIn(text: string): string[] {
  return (
    text
      .normalize('NFD')
      .replace(/[\p{M}'’]/gu, '')
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu) ?? []
  );
}

/** The user's own games come first, and then the largest families. */
export function Gallery(): VNode {
  const listings = useSignal<readonly Listing[] | undefined>(undefined);
  const query = useSignal('');
  useEffect(() => {
    void fetch('/api/games').then(
      async (response) => (listings.value = (await response.json()) as Listing[]),
    );
  }, []);
  const words = wordsIn(query.value);
  const isNamed = ({ slug, name, family = '' }: Listing): boolean =>
    words.every((word) => wordsIn(`${slug} ${name} ${family}`).join('').includes(word));
  const found = listings.value?.filter(isNamed);
  const mentioned = listings.value?.filter((listing) => {
    const told = wordsIn(`${listing.name} ${listing.about}`);
    return !isNamed(listing) && words.every((word) => told.some((other) => other.startsWith(word)));
  });
  const sizeOf = (name: string): number =>
    name === '' ? Infinity : (listings.value?.filter(({ family }) => family === name).length ?? 0);
  const families = [...new Set(found?.map(({ family = '' }) => family))].sort(
    (a, b) => sizeOf(b) - sizeOf(a),
  );

  return (
    <>
      <header>
        <h1>Rulewright</h1>
        <input
          type="search"
          aria-label="Find a game"
          placeholder="Find a game"
          onInput={({ currentTarget }) => (query.value = currentTarget.value)}
        />
      </header>
      <main class="gallery">
        {found?.length === 0 && mentioned?.length === 0 && <p role="status">No game has that name.</p>}
        {families.map((name) => (
          <Section
            key={name}
            title={capitalised(name) || 'Your games'}
            listings={found?.filter(({ family = '' }) => family === name)}
          />
        ))}
        <Section title="Named in the rules of" listings={mentioned} />
      </main>
    </>
  );
}
