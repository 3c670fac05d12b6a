// Builds the page's elements. A child that is a string is only ever text.

// `kind` is a tag with any classes, such as "td.score". Children that are false or null are left out.
export function element(kind, ...children) {
  const [tag, ...classes] = kind.split(".");
  const made = document.createElement(tag);
  if (classes.length) made.classList.add(...classes);
  made.append(...children.filter((child) => child !== false && child != null));
  return made;
}

export function link(kind, href, ...children) {
  return Object.assign(element(kind, ...children), { href });
}

// Only what differs is replaced, so that the focus, and a finger on its way to a link, are left alone.
export function show(parent, children) {
  children.forEach((child, at) => {
    const old = parent.children[at];
    if (!old) parent.append(child);
    else if (!old.isEqualNode(child)) old.replaceWith(child);
  });
  while (parent.children.length > children.length) parent.lastElementChild.remove();
}
