import { setTimeout as sleep } from 'node:timers/promises';
import { editorOf } from '../../support/page';
import { goal, percentile, printRow } from '../measure';
import { BUSY, type Tab } from './tab';

/** A fast typist: 120 words a minute. */
const KEY_GAP_MS = 100;
const WORDS = 'and say when the harbour is too shallow for a boat to come in';

const PANEL = '[aria-label="What the model sees"]';
/** Token counts and headroom lie deeper in the panel, and may come later. */
const STALE = `:is([aria-label=Findings], [role=tabpanel]) > ${BUSY}`;

const showTab = ({ page }: Tab, name: string) =>
  page.getByRole('tab', { name, exact: true }).click();

async function printPaced(tab: Tab, work: string, limit: number | undefined, steps) {
  await tab.rest();
  await tab.longestTask();
  const times = [];
  for (const step of steps) {
    const [time] = await Promise.all([step(), sleep(KEY_GAP_MS)]);
    times.push(time);
  }
  printRow({
    work: `${work}, 95th percentile`,
    ours: percentile(times, 0.95),
    remark: await tab.longestTask(),
    peer: limit && goal(limit),
  });
}

/** From each key in the description until the listing has its letter and the findings are current. */
export async function benchTyping(tab: Tab, input: string, view: string, limit?: number) {
  const { page } = tab;
  await showTab(tab, view);
  await editorOf(page).focus();
  await page.keyboard.press('ControlOrMeta+Home');
  for (const key of ['ArrowDown', 'ArrowDown', 'Home', 'ControlOrMeta+ArrowRight', 'ArrowRight']) {
    await page.keyboard.press(key);
  }

  // Clients trim and join spaces, so those are typed as hyphens.
  const text = `${view} ${WORDS}`.replaceAll(' ', '-');
  await page.keyboard.insertText(' ~');
  const steps = [...text].map((key, index) => () => {
    const shows = { [PANEL]: new RegExp(`~${text.slice(0, index + 1)}`) };
    return tab.time('keydown', () => page.keyboard.press(key), { shows, lacks: STALE });
  });
  await printPaced(tab, `Keystroke on ${view}, ${input}`, limit, steps);
  await showTab(tab, 'Overview');
}

/** From each move of the pointer until the cards are about the new number of stand-ins. */
export async function benchSlider(tab: Tab, input: string, limit: number) {
  const { page } = tab;
  const slider = page.locator('[type=range]');
  const { x, y, width, height } = await slider.boundingBox();
  const moveTo = (fraction) => page.mouse.move(x + width * fraction, y + height / 2);
  await moveTo(0.01);
  await page.mouse.down();
  const steps = Array.from({ length: 30 }, (_, index) => async () => {
    const isNew = new RegExp(`^\\+(?!${await slider.inputValue()}$)`);
    const sight = { shows: { [`${PANEL} strong`]: isNew }, lacks: STALE };
    return tab.time('pointermove', () => moveTo(0.1 + index * 0.028), sight);
  });
  await printPaced(tab, `Slider, ${input}`, limit, steps);
  await page.mouse.up();
  await slider.fill('0');
}
