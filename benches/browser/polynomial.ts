// Large polynomials on the page.

import { button, generate } from "../../tests/e2e/support/labs";
import { open } from "../../tests/e2e/support/pages";
import { report, test } from "./support";
import { measure, workerMegabytes } from "./support/labs";

for (const [size, terms] of [
  ["1k", "1,000"],
  ["1M", "1,000,000"],
] as const) {
  test(`${terms} sparse terms each`, async ({ page }) => {
    const row = (name: string) => page.getByRole("group", { name, exact: true });
    await open(page, "polynomial");
    await button(page, "复制 B′").waitFor();
    await measure(page, `${terms} sparse terms each, to all results but the division`, async () => {
      await generate(page, "稀疏", size);
      await button(row("B′"), "下一页").waitFor();
    });
    await measure(page, "Turning a page of A+B", async () => {
      await button(row("A+B"), "下一页").tap();
      await row("A+B").getByText("21–40").waitFor();
    });
    report("The worker's memory", await workerMegabytes(page), "MB");
  });
}
