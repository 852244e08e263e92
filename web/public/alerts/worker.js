// Android shows a notification only through a service worker. This one controls no page, and caches nothing.

self.addEventListener("notificationclick", (click) => {
  const page = click.notification.data;
  click.notification.close();
  click.waitUntil(
    self.clients.matchAll({ type: "window", includeUncontrolled: true }).then((tabs) => {
      const tab = tabs.find(({ url }) => url === page) ?? tabs[0];
      return tab ? tab.focus() : self.clients.openWindow(page);
    }),
  );
});
