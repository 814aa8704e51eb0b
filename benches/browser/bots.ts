// The master in the browser's worker. Both builds are given the decisions of the same games.

import { overhearGames, rethink } from "../../tests/e2e/support/worker";
import { quantile, report, test } from "./support";

test("the master", async ({ page }) => {
  await overhearGames(page, "大师", 20);
  const [simd, scalar] = [await rethink(page, "worker-simd"), await rethink(page, "worker")];
  const times = ({ answers }: typeof simd) => answers.map(({ milliseconds }) => milliseconds);
  const mean = (run: typeof simd) => times(run).reduce((sum, time) => sum + time) / run.answers.length;
  report("decisions", simd.answers.length, "");
  report("master with SIMD, mean", mean(simd), "ms");
  report("master with SIMD, 99th percentile", quantile(times(simd), 0.99), "ms", { atMost: 150 });
  report("master without SIMD, 99th percentile", quantile(times(scalar), 0.99), "ms");
  report("SIMD against scalar", mean(scalar) / mean(simd), "times", { atLeast: 2 });
  report("memory of the worker", simd.megabytes, "MB", { atMost: 64 });
});
