/** The entry point of the playground: the gallery at `/`, and a game at `/play/SLUG`. */
import { render } from 'preact';
import { Gallery } from './authoring/gallery.js';
import { Link } from './authoring/link.js';
import { Workshop } from './authoring/workshop.js';
import { keepEarlierGames } from './panels/earlier-games.js';
import { sitDown } from './play/seated.js';

const [, slug] = /^\/play\/([^/]+)/.exec(location.pathname) ?? [];
const root = document.getElementById('app') as HTMLElement;

if (slug === undefined) render(<Gallery />, root);
else {
  const link = new Link(slug);
  const seated = sitDown(link, `game ${slug}`);
  keepEarlierGames(seated.gameStore, `game ${slug}`);
  render(<Workshop link={link} seated={seated} />, root);
}
