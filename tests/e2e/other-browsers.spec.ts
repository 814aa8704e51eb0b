// A whole game in Firefox and in WebKit: the system's own over WebDriver, or else Playwright's builds.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import { type BrowserType, firefox, webkit } from "@playwright/test";
import { Builder, By, type WebDriver } from "selenium-webdriver";
import { Options } from "selenium-webdriver/firefox.js";
import { expect, test } from "./support";
import { findProgram } from "./support/programs";

interface Browser {
  open(url: string): Promise<unknown>;
  count(xpath: string): Promise<number>;
  click(xpath: string): Promise<void>;
  quit(): Promise<void>;
}

function driven(driver: WebDriver, stop: () => unknown): Browser {
  return {
    open: (url) => driver.get(url),
    count: async (xpath) => (await driver.findElements(By.xpath(xpath))).length,
    // WebDriver does not wait for a button that is still sliding in.
    click: (xpath) => expect(() => driver.findElement(By.xpath(xpath)).click()).toPass({ timeout: 10_000 }),
    quit: () => driver.quit().finally(stop),
  };
}

async function bundled(type: BrowserType): Promise<Browser> {
  const browser = await type.launch({ executablePath: type.executablePath(), args: [] });
  const page = await browser.newPage({ locale: "en" });
  return {
    open: (url) => page.goto(url),
    count: (xpath) => page.locator(`xpath=${xpath}`).count(),
    click: (xpath) => page.locator(`xpath=${xpath}`).click(),
    quit: () => browser.close(),
  };
}

async function startFirefox(): Promise<Browser> {
  const [binary, geckodriver] = [findProgram("firefox-esr"), findProgram("geckodriver")];
  if (!binary || !geckodriver) return bundled(firefox);
  const service = await serve(geckodriver);
  const options = new Options().setBinary(binary).addArguments("-headless");
  options.setPreference("intl.accept_languages", "en");
  const builder = new Builder().forBrowser("firefox").usingServer(service.url);
  return driven(await builder.setFirefoxOptions(options as Options).build(), service.stop);
}

async function startWebKit(): Promise<Browser> {
  const driver = findProgram("WebKitWebDriver");
  if (!driver) return bundled(webkit);
  const screen = spawn("Xvfb", ["-displayfd", "1", "-screen", "0", "1280x800x24"]);
  const [display] = await once(screen.stdout, "data");
  const env = { ...process.env, DISPLAY: `:${Number(display)}`, LANG: "C.UTF-8", LANGUAGE: "en" };
  const service = await serve(driver, env);
  const builder = new Builder().withCapabilities({ browserName: "MiniBrowser" });
  const session = await builder.usingServer(service.url).build();
  return driven(session, () => service.stop() && screen.kill());
}

/** Starts a WebDriver server on a free port. */
async function serve(program: string, env = process.env) {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), "close");
  const [server, url] = [
    spawn(program, [`--port=${port}`], { env, stdio: "ignore" }),
    `http://127.0.0.1:${port}`,
  ];
  await expect(() => fetch(`${url}/status`)).toPass({ timeout: 20_000 });
  return { url, stop: () => server.kill() };
}

const [START, AGAIN] = ["Start game", "Play again"];
const DECLINE = ["No bid", "No grab", "No double"];
const PASS = ["Pass", "Can’t beat"];

const button = (name: string) =>
  `//button[normalize-space()="${name}" or @aria-label="${name}"][not(@disabled)]`;

for (const [name, start] of Object.entries({ Firefox: startFirefox, WebKit: startWebKit })) {
  test(`a whole game against the expert in ${name}`, async ({ site }) => {
    const browser = await start();
    const shown = async (name: string) => (await browser.count(button(name))) > 0;
    const waitFor = async (...names: string[]) => {
      const any = names.map(button).join("|");
      await expect.poll(() => browser.count(any), { intervals: [100] }).toBeGreaterThan(0);
      for (const name of names) if (await shown(name)) return name;
      return undefined;
    };
    try {
      await browser.open(`${site.url}#/doudizhu`);
      await waitFor(START);
      await browser.click(button("Expert"));
      await browser.click(button(START));
      for (;;) {
        const next = await waitFor(AGAIN, "Hint", ...DECLINE);
        if (next === AGAIN) break;
        if (next) await browser.click(button(next));
        if (next === "Hint")
          await browser.click(button((await shown("Play")) ? "Play" : ((await waitFor(...PASS)) ?? "")));
      }
      expect(await browser.count("//*[contains(@class, 'settlement')]")).toBeGreaterThan(0);
      expect(site.requests).toContain(site.path("weights/play.bin"));
    } finally {
      await browser.quit();
    }
  });
}
