// What a page says when the game's own script cannot be had, and its locale files with it.

/** @type {Record<string, { fromDisk: string, blocked: string, missing: string }>} */
export default {
  en: {
    fromDisk:
      "Browsers won’t run this page from a disk. Open hanoi-offline.html instead, or put the folder on a web server.",
    blocked: "This sandboxed frame blocks the game’s files. Add allow-same-origin to it, or use hanoi-offline.html.",
    missing:
      "The file hanoi-tower.js is missing or could not be run. Reload the page; if that fails, upload the whole folder again.",
  },
  ru: {
    fromDisk: "С диска браузер эту страницу не запустит. Откройте hanoi-offline.html или выложите папку на веб-сервер.",
    blocked: "Фрейм с sandbox блокирует файлы игры. Добавьте allow-same-origin или возьмите hanoi-offline.html.",
    missing:
      "Файла hanoi-tower.js нет, или он не запустился. Обновите страницу; если не поможет, загрузите всю папку заново.",
  },
  bg: {
    fromDisk: "Браузърът не пуска тази страница от диск. Отворете hanoi-offline.html или качете папката на уеб сървър.",
    blocked:
      "Рамката със sandbox блокира файловете на играта. Добавете allow-same-origin или ползвайте hanoi-offline.html.",
    missing:
      "Файлът hanoi-tower.js липсва или не тръгна. Презаредете страницата; ако не помогне, качете цялата папка отново.",
  },
};
