import { afterEach, expect, test, vi } from 'vitest';
import { giveFile } from './files';

const file = new File(['{}'], 'backup.json');
const refusal = (name) => () => Promise.reject(new DOMException('', name));

async function giveOn({ share = async () => {}, ...device }) {
  const [shared, downloaded] = [[], []];
  vi.stubGlobal('navigator', {
    maxTouchPoints: 5,
    canShare: () => true,
    share: ({ files }) => share().then(() => shared.push(...files.map(({ name }) => name))),
    ...device,
  });
  const link = { click: () => downloaded.push(link.download) };
  vi.stubGlobal('document', { createElement: () => link });
  return { given: await giveFile(file), shared, downloaded };
}

afterEach(() => vi.unstubAllGlobals());

test('a tablet gets the share sheet, and no download', async () => {
  expect(await giveOn({})).toEqual({ given: true, shared: ['backup.json'], downloaded: [] });
});

test('closing the share sheet gives nothing, and says so', async () => {
  expect(await giveOn({ share: refusal('AbortError') })).toEqual({
    given: false,
    shared: [],
    downloaded: [],
  });
});

test.each([
  ['there is no touch screen', { maxTouchPoints: 0 }],
  ['there is no share sheet', { canShare: undefined }],
  ['the sheet takes no such file', { canShare: () => false }],
  ['the sheet is refused', { share: refusal('NotAllowedError') }],
])('the file is downloaded where %s', async (_, device) => {
  expect(await giveOn(device)).toEqual({ given: true, shared: [], downloaded: ['backup.json'] });
});
