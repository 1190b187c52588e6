// Follows report.js in one script, and uses its functions.

let lastRequest = Promise.resolve();

/** Requests go out in the order they were made, so that typing ahead loses nothing. */
function send(path, body) {
  lastRequest = lastRequest.then(() => post(path, body));
  return lastRequest;
}

async function post(path, body) {
  one("#talk").setAttribute("aria-busy", "true");
  const headers = { "Content-Type": "application/json" };
  try {
    const response = await fetch(path, { method: "POST", headers, body: JSON.stringify(body) });
    if (response.ok) show(await response.text());
    showError(response.ok ? "" : await causeOf(response));
    return response.ok;
  } catch {
    showError("The server does not answer. Is ucwm serve still running?");
    return false;
  } finally {
    one("#talk").setAttribute("aria-busy", "false");
  }
}

async function causeOf(response) {
  const isJson = response.headers.get("Content-Type") === "application/json";
  return isJson ? (await response.json()).detail : `The server failed (${response.status}).`;
}

function showError(message) {
  Object.assign(one("#error"), { textContent: message, hidden: !message });
}

function show(html) {
  const page = new DOMParser().parseFromString(html, "text/html");
  for (const part of ["#text", "#questions", "#facts"]) {
    one(part).replaceChildren(...one(part, page).childNodes);
  }
  setUp();
  scrollToLatest();
}

function scrollToLatest() {
  if (one("#text article")) one("#text").scrollTop = one("#text").scrollHeight;
}

one("form").addEventListener("submit", async (event) => {
  event.preventDefault();
  const field = one("#message");
  const text = field.value;
  if (!text.trim()) return;
  field.value = "";
  if (!(await send("say", { text }))) field.value = [text, field.value].filter(Boolean).join("\n");
});

one("#message").addEventListener("keydown", (event) => {
  if (event.key === "Enter" && !event.shiftKey && !event.isComposing) {
    event.preventDefault();
    one("form").requestSubmit();
  }
});

document.addEventListener("click", async ({ target, detail: clicks }) => {
  if (!target.matches(".example, .option") || clicks > 1) return;
  const { question, option } = target.dataset;
  if (question) await send("answer", { question_id: question, option_id: option });
  else await send("say", { text: target.textContent });
  (one(".option") ?? one("#message")).focus();
});

scrollToLatest();
one("#message").focus();
