const { nouns, sizes, endings } = JSON.parse(document.getElementById("index").textContent);
const [box, verdict, found] = ["noun", "verdict", "found"].map((id) => document.getElementById(id));
const fold = (word) =>
  word.trim().toLowerCase().normalize("NFD").replace(/\p{M}/gu, "").replace(/\s+/g, "_").replaceAll("’", "'");
const folded = nouns.map(fold);
const placesOf = (word) => folded.flatMap((noun, place) => (noun === word ? [place] : []));

const isName = (place) => nouns[place] !== nouns[place].toLowerCase();

// The word itself, and every singular that one of its endings can stand for.
function lookUp(query) {
  const singulars = endings
    .filter(([end]) => query.endsWith(fold(end)))
    .map(([end, plain]) => query.slice(0, -end.length) + fold(plain))
    .filter((word) => word.length > 1);
  return [...new Set([query, ...singulars])].flatMap(placesOf);
}

function show(place) {
  const [noun, body] = [nouns[place], found.createTBody()];
  const title = body.insertRow().appendChild(document.createElement("th"));
  Object.assign(title, { scope: "rowgroup", colSpan: 2 });
  title.textContent = `${noun}, ${isName(place) ? "a name" : "a common noun"}`;
  for (const { size, clusters } of sizes) {
    const number = clusters.findIndex((members) => members.includes(place));
    if (number < 0) continue;
    const row = body.insertRow();
    row.appendChild(document.createElement("th")).textContent = `size ${size}, no. ${number}`;
    const cell = row.insertCell();
    cell.lang = box.lang;
    clusters[number].forEach((member, n) => {
      const word = document.createElement(member === place ? "mark" : "span");
      word.textContent = nouns[member];
      cell.append(n ? ", " : "", word);
    });
  }
}

box.addEventListener("input", () => {
  const [typed, query] = [box.value.trim(), fold(box.value)];
  const rank = (place) => (nouns[place] === typed ? 0 : isName(place) ? 2 : 1);
  const places = query ? lookUp(query).sort((a, b) => rank(a) - rank(b)) : [];
  const isAlike = (noun) => noun.startsWith(query) || (noun.length > 2 && query.startsWith(noun));
  const alike = nouns.filter((_, place) => isAlike(folded[place])).slice(0, 12);
  found.replaceChildren();
  places.forEach(show);
  if (places.length) verdict.textContent = `Showing ${places.map((place) => nouns[place]).join(", ")}.`;
  else verdict.textContent = query && "Not in the vocabulary." + (alike.length ? ` Try ${alike.join(", ")}.` : "");
});
