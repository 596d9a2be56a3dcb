<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>local.parlor.Parlor</id>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <name>Parlor</name>
  <developer_name>The Parlor authors</developer_name>
  <summary>A word puzzle and chess</summary>
  <summary xml:lang="es">Un juego de palabras y ajedrez</summary>
  <summary xml:lang="fr">Un jeu de mots et des échecs</summary>
  <description>
    <p>Two games for a good ten minutes. They work offline, need no account and show no ads.</p>
    <p xml:lang="es">Dos juegos para pasar diez buenos minutos. Funcionan sin conexión, sin cuenta y sin anuncios.</p>
    <p xml:lang="fr">Deux jeux pour dix bonnes minutes. Sans connexion, sans compte et sans publicité.</p>
    <p>In WordMonger you slide tiles into line, swipe English, Spanish or French words off the board, and defuse the bombs.</p>
    <p xml:lang="es">En WordMonger alineas fichas, formas palabras en inglés y desactivas las bombas.</p>
    <p xml:lang="fr">Dans WordMonger, vous alignez des tuiles, formez des mots anglais et désamorcez les bombes.</p>
    <p>Chess has opponents from novice to master, reviews your games, and turns your mistakes into puzzles. It teaches with lessons, puzzles, endgame drills and an opening trainer.</p>
    <p xml:lang="es">El ajedrez tiene rivales de novato a maestro, analiza tus partidas y convierte tus errores en problemas.</p>
    <p xml:lang="fr">Les échecs offrent des adversaires du novice au maître, analysent vos parties et changent vos erreurs en exercices.</p>
  </description>
  <launchable type="desktop-id">parlor.desktop</launchable>
  <provides>
    <binary>parlor</binary>
    <binary>parlor-chess</binary>
    <binary>parlor-data</binary>
    <binary>parlor-words</binary>
    <mediatype>application/vnd.chess-pgn</mediatype>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
    <control>touch</control>
  </supports>
  <requires>
    <display_length compare="ge">272</display_length>
  </requires>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="0.2.0" date="2026-12-26"/>
    <release version="0.1.0" date="2026-12-25"/>
  </releases>
</component>
