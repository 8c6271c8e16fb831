"""A window of Qt 5's web engine, which is Chromium 87. Run it with the Python that has PyQt5.

It opens the address that it is given. Each line of its input is a JSON object, with a `script` to
run or a `picture` to save, and gets one line of JSON in answer.
"""

import json
import sys

from PyQt5.QtCore import QSocketNotifier, QUrl
from PyQt5.QtWebEngineWidgets import QWebEnginePage, QWebEngineView
from PyQt5.QtWidgets import QApplication

faults = []


class Page(QWebEnginePage):
    def javaScriptConsoleMessage(self, level, message, line, source):
        if level == self.ErrorMessageLevel:
            faults.append(f"{source}:{line}: {message}")


def answer(value):
    print(json.dumps({"value": value, "faults": faults}), flush=True)


def obey():
    wish = json.loads(sys.stdin.readline() or "{}")
    if "script" in wish:
        view.page().runJavaScript(wish["script"], answer)
    elif "picture" in wish:
        answer(view.grab().save(wish["picture"]))
    else:
        application.quit()


application = QApplication(sys.argv[:1])
view = QWebEngineView()
view.setPage(Page(view))
view.resize(int(sys.argv[2]), int(sys.argv[3]))
view.load(QUrl(sys.argv[1]))
view.show()
wishes = QSocketNotifier(sys.stdin.fileno(), QSocketNotifier.Read)
wishes.activated.connect(obey)
application.exec()
