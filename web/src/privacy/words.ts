import { defineWords } from "../language/words";

export const words = defineWords({
  en: {
    title: "What is stored",
    lead: "For parents: there are no accounts, adverts, trackers or cookies.",
    what: "What the server keeps",
    players:
      "Each player’s name and animal, and a fingerprint of a random key that holds their seat. Any nickname will do.",
    games:
      "The room’s code and settings, its present game and its last one, with every move and reaction time.",
    former:
      "The last 40 people who left the room, so that they can come back. Lookalive saves no IP address.",
    howLong: "For how long",
    rooms: (time: string) =>
      `A room is deleted, with its names and games, once nobody has used it for ${time}. The server checks at least every hour while it runs.`,
    classes: (time: string) =>
      `A class’s table keeps only its code and settings longer: until it has been unused for ${time}.`,
    host: "Whoever runs this server can delete a room at once: give them its code. They may keep backups, which last longer.",
    where: "Where, and who sees it",
    machine: "In a file on one computer, that of whoever runs this server.",
    database:
      "In a database chosen by whoever runs this server. Traces of deleted rooms can stay in its files for a time.",
    tunnel: (company: string) =>
      `The traffic of guests from outside passes through ${company}, which can see it and their IP addresses.`,
    readers:
      "Whoever runs the server can read it. So can anybody with a room’s code, unless the room is locked.",
    password: "Opening a room here takes a password.",
    browser: "In this browser",
    kept: "The random keys, the last name and animal, the last three rooms, settings, best scores and which tutorials were offered.",
    sheets: "On a teacher’s device, the tables’ codes and settings.",
    keptPassword: "The password for opening rooms.",
    clear:
      "These stay until you clear this site’s data in the browser, which also loses its seats.",
    forget: "Forget the password",
    forgotten: "The password is forgotten.",
  },
  fr: {
    title: "Données conservées",
    lead: "Pour les parents\u00a0: ni compte, ni publicité, ni traceur, ni cookie.",
    what: "Ce que garde le serveur",
    players:
      "Le nom et l’animal de chaque joueur, et l’empreinte d’une clé aléatoire qui garde sa place. Un surnom suffit.",
    games:
      "Le code et les réglages du salon, sa partie en cours et la précédente, avec chaque coup et chaque temps de réaction.",
    former:
      "Les 40 dernières personnes à avoir quitté le salon, pour qu’elles puissent revenir. Lookalive n’enregistre aucune adresse IP.",
    howLong: "Combien de temps",
    rooms: (time) =>
      `Un salon est supprimé, avec ses noms et ses parties, après ${time} sans utilisation. Le serveur vérifie au moins toutes les heures quand il est en marche.`,
    classes: (time) =>
      `Une table de classe ne garde plus longtemps que son code et ses réglages\u00a0: ${time} sans utilisation.`,
    host: "La personne qui gère ce serveur peut supprimer un salon tout de suite\u00a0: donnez-lui son code. Elle peut garder des sauvegardes, qui durent plus longtemps.",
    where: "Où, et qui peut le voir",
    machine:
      "Dans un fichier, sur un seul ordinateur\u00a0: celui de la personne qui gère ce serveur.",
    database:
      "Dans une base de données choisie par la personne qui gère ce serveur. Des traces des salons supprimés peuvent y rester un temps.",
    tunnel: (company) =>
      `Le trafic des invités de l’extérieur passe par ${company}, qui peut le voir, ainsi que leurs adresses IP.`,
    readers:
      "La personne qui gère le serveur peut tout lire. Quiconque a le code d’un salon peut le voir, sauf s’il est verrouillé.",
    password: "Ici, il faut un mot de passe pour ouvrir un salon.",
    browser: "Dans ce navigateur",
    kept: "Les clés aléatoires, le dernier nom et le dernier animal, les trois derniers salons, les réglages, les records et les tutoriels déjà proposés.",
    sheets: "Sur l’appareil d’un enseignant, les codes et les réglages des tables.",
    keptPassword: "Le mot de passe pour ouvrir un salon.",
    clear:
      "Tout cela reste jusqu’à ce que vous effaciez les données de ce site dans le navigateur, qui perd alors ses places.",
    forget: "Oublier le mot de passe",
    forgotten: "Le mot de passe est oublié.",
  },
  de: {
    title: "Gespeicherte Daten",
    lead: "Für Eltern: keine Konten, Werbung, Tracker oder Cookies.",
    what: "Was der Server speichert",
    players:
      "Name und Tier jeder Person und den Fingerabdruck eines zufälligen Schlüssels, der ihren Platz hält. Ein Spitzname genügt.",
    games:
      "Code und Einstellungen des Raums, das laufende und das letzte Spiel, mit allen Zügen und Reaktionszeiten.",
    former:
      "Die letzten 40 Personen, die den Raum verlassen haben, damit sie zurückkommen können. Lookalive speichert keine IP-Adressen.",
    howLong: "Wie lange",
    rooms: (time) =>
      `Ein Raum wird samt Namen und Spielen gelöscht, wenn ihn ${time} lang niemand benutzt hat. Solange der Server läuft, prüft er das mindestens stündlich.`,
    classes: (time) =>
      `Vom Tisch einer Klasse bleiben nur Code und Einstellungen länger: bis er ${time} lang unbenutzt war.`,
    host: "Wer diesen Server betreibt, kann einen Raum sofort löschen: Nennen Sie dazu den Code. Es kann Sicherungskopien geben, die länger bleiben.",
    where: "Wo, und wer es sieht",
    machine:
      "In einer Datei auf einem einzigen Computer: dem der Person, die diesen Server betreibt.",
    database:
      "In einer Datenbank der Person, die diesen Server betreibt. Spuren gelöschter Räume können eine Zeit lang in deren Dateien bleiben.",
    tunnel: (company) =>
      `Der Datenverkehr von Gästen von außerhalb läuft über ${company}. Die Firma kann ihn und deren IP-Adressen sehen.`,
    readers:
      "Wer den Server betreibt, kann alles lesen. Wer den Code eines Raums hat, sieht diesen Raum, solange er nicht abgeschlossen ist.",
    password: "Wer hier einen Raum öffnet, braucht ein Passwort.",
    browser: "In diesem Browser",
    kept: "Die zufälligen Schlüssel, der letzte Name und das letzte Tier, die letzten drei Räume, Einstellungen, Rekorde und welche Anleitungen schon angeboten wurden.",
    sheets: "Auf dem Gerät einer Lehrkraft die Codes und Einstellungen der Tische.",
    keptPassword: "Das Passwort zum Öffnen von Räumen.",
    clear:
      "Das bleibt, bis Sie die Daten dieser Website im Browser löschen. Damit gehen auch seine Plätze verloren.",
    forget: "Passwort entfernen",
    forgotten: "Das Passwort ist entfernt.",
  },
  es: {
    title: "Qué se guarda",
    lead: "Para las familias: no hay cuentas, anuncios, rastreadores ni cookies.",
    what: "Qué guarda el servidor",
    players:
      "El nombre y el animal de cada jugador, y la huella de una clave aleatoria que guarda su sitio. Basta con un apodo.",
    games:
      "El código y los ajustes de la sala, su partida actual y la anterior, con cada jugada y tiempo de reacción.",
    former:
      "Las últimas 40 personas que salieron de la sala, para que puedan volver. Lookalive no guarda direcciones IP.",
    howLong: "Cuánto tiempo",
    rooms: (time) =>
      `Una sala se borra, con sus nombres y partidas, tras ${time} sin usarse. El servidor lo comprueba al menos cada hora mientras está en marcha.`,
    classes: (time) =>
      `De la mesa de una clase solo duran más el código y los ajustes: se borran tras ${time} sin usarse.`,
    host: "Quien gestiona este servidor puede borrar una sala al momento: dele su código. Puede tener copias de seguridad, que duran más.",
    where: "Dónde, y quién lo ve",
    machine: "En un archivo de un solo ordenador, el de quien gestiona este servidor.",
    database:
      "En una base de datos elegida por quien gestiona este servidor. En sus archivos pueden quedar un tiempo restos de salas borradas.",
    tunnel: (company) =>
      `El tráfico de los invitados de fuera pasa por ${company}, que puede verlo, igual que sus direcciones IP.`,
    readers:
      "Quien gestiona el servidor puede leerlo todo. Quien tenga el código de una sala puede verla, salvo que esté cerrada.",
    password: "Aquí hace falta una contraseña para abrir una sala.",
    browser: "En este navegador",
    kept: "Las claves aleatorias, el último nombre y animal, las tres últimas salas, los ajustes, los récords y qué tutoriales se han ofrecido.",
    sheets: "En el dispositivo de un docente, los códigos y ajustes de las mesas.",
    keptPassword: "La contraseña para abrir salas.",
    clear:
      "Todo esto queda hasta que borre los datos de este sitio en el navegador, que entonces pierde también sus sitios en las salas.",
    forget: "Olvidar la contraseña",
    forgotten: "Contraseña olvidada.",
  },
  ja: {
    title: "保存されるデータ",
    lead: "保護者の方へ：アカウント、広告、追跡、Cookie はありません。",
    what: "サーバーに保存するもの",
    players:
      "各プレイヤーの名前と動物、席を確保するランダムな鍵のハッシュ値。名前はニックネームでかまいません。",
    games: "部屋のコードと設定、進行中のゲームと直前のゲーム（すべての手と反応時間）。",
    former: "戻ってこられるように、部屋を出た直近の40人。Lookalive は IP アドレスを保存しません。",
    howLong: "保存する期間",
    rooms: (time) =>
      `${time}のあいだ誰も使わなかった部屋は、名前やゲームごと削除されます。サーバーは稼働中、少なくとも1時間ごとに確認します。`,
    classes: (time) =>
      `クラスのテーブルは、コードと設定だけ、使われないまま${time}たつまで残ります。`,
    host: "サーバーの管理者は部屋をすぐに削除できます。コードを伝えてください。管理者のバックアップには、より長く残ることがあります。",
    where: "保存場所と見られる人",
    machine: "サーバー管理者のコンピューター1台にあるファイルに保存されます。",
    database:
      "サーバー管理者が選んだデータベースに保存されます。削除した部屋の痕跡がしばらく残ることがあります。",
    tunnel: (company) =>
      `外部からの参加者の通信は ${company} を経由します。同社は通信内容と IP アドレスを見ることができます。`,
    readers:
      "サーバーの管理者は内容を読めます。鍵のかかっていない部屋は、コードを知っている人も見られます。",
    password: "このサーバーで部屋を作るにはパスワードが必要です。",
    browser: "このブラウザーに保存するもの",
    kept: "ランダムな鍵、最後に使った名前と動物、直近の3部屋、設定、最高記録、案内済みのチュートリアル。",
    sheets: "先生の端末では、テーブルのコードと設定。",
    keptPassword: "部屋を作るためのパスワード。",
    clear: "ブラウザーでこのサイトのデータを消去するまで残ります。消去すると席も失われます。",
    forget: "パスワードを消す",
    forgotten: "パスワードを消しました。",
  },
});
