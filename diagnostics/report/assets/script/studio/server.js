// Asking the server that served this page.

const POLLING = 100; // ms between two questions about work that is under way
const ENDED = ["done", "cancelled"];

export const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

// Throws an error whose message is for the user.
export async function ask(what, body) {
  const json = { headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) };
  const response = await fetch(what, { method: "POST", ...(body instanceof FormData ? { body } : json) }).catch(() => {
    throw new Error("The studio has stopped. What you saved is safe; start it again, and open the new address.");
  });
  const answer = await response.json();
  if (!response.ok) throw new Error(answer.error);
  return answer;
}

// Each report on an order, until it ends: its state, its share of the work, and any results that are new.
export async function* progressOf(order) {
  for (let seen = 0; ; await pause(POLLING)) {
    const report = await ask("progress", { order, seen });
    seen += report.results.length;
    yield report;
    if (ENDED.includes(report.state)) return;
  }
}
