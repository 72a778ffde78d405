export const gameAddress = () => location.origin + location.pathname.replace(/index\.html$/, '');

export const worksOnlyHere = () => /^(localhost|127\.[\d.]+|\[::1\])$/.test(location.hostname);
