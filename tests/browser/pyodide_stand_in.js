// Served in place of Pyodide's loader: the site's own worker runs, and CPython answers for it.
export async function loadPyodide() {
  function handle(request, report) {
    const call = new XMLHttpRequest();
    call.open("POST", "/bridge", false);
    call.send(request);
    const { reports, answer, crash } = JSON.parse(call.responseText);
    if (crash) throw new Error(crash);
    for (const parts of reports) report(...parts);
    return answer;
  }
  return { pyimport: () => ({ handle }) };
}
