import { expect, test } from "./support";
import { open } from "./support/pages";
import { chromiumPath, launching } from "./support/programs";

// Only the whole browser judges whether a site can be installed.
test.use({ installable: true, ...launching(chromiumPath()) });

test("the browser finds the manifest sound, with its icons", async ({ page, site }) => {
  await open(page);
  const session = await page.context().newCDPSession(page);
  const { errors, data = "" } = await session.send("Page.getAppManifest");
  expect(errors).toEqual([]);
  const { icons }: { icons: { src: string; sizes: string }[] } = JSON.parse(data);
  const sizeOf = (png?: Buffer) => `${png?.readUInt32BE(16)}x${png?.readUInt32BE(20)}`;
  expect(icons.map(({ src }) => sizeOf(site.files.get(src)))).toEqual(icons.map(({ sizes }) => sizes));
  const { installabilityErrors } = await session.send("Page.getInstallabilityErrors");
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
});
