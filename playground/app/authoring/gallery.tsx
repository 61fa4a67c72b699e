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

/** The user's own games come first, and then the largest families. */
export function Gallery(): VNode {
  const listings = useSignal<readonly Listing[] | undefined>(undefined);
  const query = useSignal('');
  useEffect(() => {
    void fetch('/api/games').then(
      async (response) => (listings.value = (await response.json()) as Listing[]),
    );
  }, []);
  const words = query.value.toLowerCase().split(/\s+/);
  const found = listings.value?.filter(({ slug, name, family = '' }) =>
    words.every((word) => `${slug} ${name} ${family}`.toLowerCase().includes(word)),
  );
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
        {found?.length === 0 && <p role="status">No game has that name.</p>}
        {families.map((name) => (
          <section key={name}>
            <h2>{capitalised(name) || 'Your games'}</h2>
            <ul>
              {found
                ?.filter(({ family = '' }) => family === name)
                .map((listing) => (
                  <Card key={listing.slug} {...listing} />
                ))}
            </ul>
          </section>
        ))}
      </main>
    </>
  );
}
