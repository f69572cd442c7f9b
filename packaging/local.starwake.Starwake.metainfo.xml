<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <!-- The project has no domain, so its id is under one that nobody can own. -->
  <id>local.starwake.Starwake</id>
  <name>Starwake</name>
  <summary>Fly, dodge and shoot through a vertical space shooter</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      Graze bullets to charge your wake, then spend it to turn them into stars. Starwake is a
      vertical space shooter with a campaign of six stages, a boss rush, a two-minute score attack,
      a practice mode and an endless asteroid storm. One or two can play, by keyboard, mouse,
      gamepad or touch.
    </p>
    <p>
      Ships, weapons, enemies, bullet patterns, stages and rules are JSON tables, which a mod can
      change or add to while the game runs. An editor is built in.
    </p>
  </description>
  <launchable type="desktop-id">starwake.desktop</launchable>
  <provides>
    <binary>starwake</binary>
  </provides>
  <supports>
    <control>keyboard</control>
    <control>pointing</control>
    <control>gamepad</control>
    <control>touch</control>
  </supports>
  <content_rating type="oars-1.1">
    <content_attribute id="violence-fantasy">mild</content_attribute>
  </content_rating>
  <releases>
    <release version="1.1.0" date="2026-12-31">
      <description>
        <p>The wake, a remade campaign, two players, Boss Rush, suspended runs and an editor.</p>
      </description>
    </release>
    <release version="1.0.0" date="2026-12-25"/>
  </releases>
</component>
