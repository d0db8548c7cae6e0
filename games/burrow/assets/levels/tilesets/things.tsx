<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" tiledversion="1.10.2" name="things" tilewidth="48" tileheight="48" tilecount="22" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0" type="player" x="0" y="0" width="32" height="32">
  <properties>
   <property name="animation" value="{&quot;idle&quot;:{&quot;frames&quot;:[0,1,2,3],&quot;duration&quot;:180},&quot;walk&quot;:{&quot;row&quot;:1,&quot;frames&quot;:[0,1,2,3,4,5,6,7],&quot;duration&quot;:60},&quot;jump&quot;:{&quot;row&quot;:2,&quot;frames&quot;:[0,1],&quot;duration&quot;:100},&quot;fall&quot;:{&quot;row&quot;:3,&quot;frames&quot;:[0,1],&quot;duration&quot;:100},&quot;climb&quot;:{&quot;row&quot;:4,&quot;frames&quot;:[0,1,2,3],&quot;duration&quot;:120},&quot;hurt&quot;:{&quot;row&quot;:5,&quot;frames&quot;:[0,1],&quot;duration&quot;:100}}"/>
  </properties>
  <image width="256" height="192" source="../../images/player.png"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="10" y="12" width="12" height="20"/>
  </objectgroup>
 </tile>
 <tile id="1" type="walker" x="0" y="0" width="24" height="24">
  <properties>
   <property name="animation" value="{&quot;walk&quot;:{&quot;frames&quot;:[0,1,2,3,4,5],&quot;duration&quot;:80}}"/>
   <property name="faces_right" type="bool" value="true"/>
  </properties>
  <image width="144" height="24" source="../../images/walker.png"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="5" y="12" width="14" height="12"/>
  </objectgroup>
 </tile>
 <tile id="2" type="flyer" x="0" y="0" width="24" height="24">
  <properties>
   <property name="animation" value="{&quot;fly&quot;:{&quot;frames&quot;:[0,1,2,3,4,5],&quot;duration&quot;:60}}"/>
   <property name="faces_right" type="bool" value="true"/>
  </properties>
  <image width="144" height="24" source="../../images/flyer.png"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="5" y="12" width="14" height="12"/>
  </objectgroup>
 </tile>
 <tile id="3" type="hopper" x="0" y="0" width="24" height="24">
  <properties>
   <property name="animation" value="{&quot;idle&quot;:{&quot;frames&quot;:[0,1,2,3],&quot;duration&quot;:240},&quot;jump&quot;:{&quot;row&quot;:1,&quot;frames&quot;:[0],&quot;duration&quot;:100},&quot;fall&quot;:{&quot;row&quot;:2,&quot;frames&quot;:[0],&quot;duration&quot;:100}}"/>
   <property name="faces_right" type="bool" value="true"/>
  </properties>
  <image width="96" height="72" source="../../images/hopper.png"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="5" y="12" width="14" height="12"/>
  </objectgroup>
 </tile>
 <tile id="4" type="gem" x="0" y="0" width="16" height="16">
  <properties>
   <property name="animation" value="{&quot;idle&quot;:{&quot;frames&quot;:[0,1,2,3,4,5],&quot;duration&quot;:110}}"/>
  </properties>
  <image width="96" height="16" source="../../images/gem.png"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="2" y="4" width="12" height="12"/>
  </objectgroup>
 </tile>
 <tile id="5" type="fruit" x="0" y="0" width="16" height="16">
  <properties>
   <property name="animation" value="{&quot;idle&quot;:{&quot;frames&quot;:[0,1,2,3],&quot;duration&quot;:180}}"/>
  </properties>
  <image width="64" height="16" source="../../images/fruit.png"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="2" y="4" width="12" height="12"/>
  </objectgroup>
 </tile>
 <tile id="6" type="spring" x="0" y="0" width="16" height="16">
  <properties>
   <property name="animation" value="{&quot;idle&quot;:{&quot;frames&quot;:[0],&quot;duration&quot;:100},&quot;jump&quot;:{&quot;row&quot;:1,&quot;frames&quot;:[0,1,2,3],&quot;duration&quot;:70}}"/>
  </properties>
  <image width="64" height="32" source="../../images/spring.png"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="1" y="6" width="14" height="10"/>
  </objectgroup>
 </tile>
 <tile id="7" type="checkpoint" x="0" y="0" width="16" height="32">
  <properties>
   <property name="animation" value="{&quot;idle&quot;:{&quot;frames&quot;:[0],&quot;duration&quot;:100},&quot;lit&quot;:{&quot;row&quot;:1,&quot;frames&quot;:[0,1,2,3],&quot;duration&quot;:140}}"/>
  </properties>
  <image width="64" height="64" source="../../images/checkpoint.png"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="32"/>
  </objectgroup>
 </tile>
 <tile id="8" type="sign" x="0" y="0" width="16" height="16">
  <image width="16" height="16" source="../../images/sign.png"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="9" type="exit" x="0" y="0" width="32" height="32">
  <image width="32" height="32" source="../../images/exit.png"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="8" y="8" width="16" height="24"/>
  </objectgroup>
 </tile>
 <tile id="10" type="win" x="0" y="0" width="48" height="48">
  <properties>
   <property name="animation" value="{&quot;idle&quot;:{&quot;frames&quot;:[0,1,2,3],&quot;duration&quot;:200}}"/>
  </properties>
  <image width="192" height="48" source="../../images/win.png"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="12" y="16" width="24" height="32"/>
  </objectgroup>
 </tile>
 <tile id="11" type="platform" x="0" y="0" width="48" height="8">
  <properties>
   <property name="one_way" type="bool" value="true"/>
  </properties>
  <image width="48" height="8" source="../../images/platform.png"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="48" height="8"/>
  </objectgroup>
 </tile>
 <tile id="12" type="key" x="0" y="0" width="16" height="16">
  <properties>
   <property name="animation" value="{&quot;idle&quot;:{&quot;frames&quot;:[0,1,2,3],&quot;duration&quot;:180}}"/>
   <property name="tinted" type="bool" value="true"/>
  </properties>
  <image width="64" height="16" source="../../images/key.png"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="2" y="4" width="12" height="12"/>
  </objectgroup>
 </tile>
 <tile id="13" type="door" x="0" y="0" width="16" height="32">
  <properties>
   <property name="animation" value="{&quot;idle&quot;:{&quot;frames&quot;:[0],&quot;duration&quot;:100},&quot;open&quot;:{&quot;row&quot;:1,&quot;frames&quot;:[0,1,2,3],&quot;duration&quot;:70,&quot;loop&quot;:false}}"/>
   <property name="tinted" type="bool" value="true"/>
  </properties>
  <image width="64" height="64" source="../../images/door.png"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="32"/>
  </objectgroup>
 </tile>
 <tile id="14" type="switch" x="0" y="0" width="16" height="16">
  <properties>
   <property name="animation" value="{&quot;idle&quot;:{&quot;frames&quot;:[0],&quot;duration&quot;:100},&quot;on&quot;:{&quot;row&quot;:1,&quot;frames&quot;:[0],&quot;duration&quot;:100},&quot;plate&quot;:{&quot;row&quot;:2,&quot;frames&quot;:[0],&quot;duration&quot;:100},&quot;pressed&quot;:{&quot;row&quot;:3,&quot;frames&quot;:[0],&quot;duration&quot;:100}}"/>
   <property name="tinted" type="bool" value="true"/>
  </properties>
  <image width="16" height="64" source="../../images/switch.png"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="1" y="4" width="14" height="12"/>
  </objectgroup>
 </tile>
 <tile id="15" type="power" x="0" y="0" width="16" height="16">
  <properties>
   <property name="animation" value="{&quot;idle&quot;:{&quot;frames&quot;:[0,1,2,3],&quot;duration&quot;:120}}"/>
  </properties>
  <image width="64" height="16" source="../../images/power.png"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="2" y="4" width="12" height="12"/>
  </objectgroup>
 </tile>
 <tile id="16" type="crumble" x="0" y="0" width="16" height="16">
  <properties>
   <property name="animation" value="{&quot;idle&quot;:{&quot;frames&quot;:[0],&quot;duration&quot;:100},&quot;shake&quot;:{&quot;row&quot;:1,&quot;frames&quot;:[0,1,2,3],&quot;duration&quot;:120},&quot;gone&quot;:{&quot;row&quot;:2,&quot;frames&quot;:[0],&quot;duration&quot;:100}}"/>
  </properties>
  <image width="64" height="48" source="../../images/crumble.png"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="17" type="crate" x="0" y="0" width="16" height="16">
  <image width="16" height="16" source="../../images/crate.png"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="18" type="block" x="0" y="0" width="16" height="16">
  <properties>
   <property name="tinted" type="bool" value="true"/>
  </properties>
  <image width="16" height="16" source="../../images/block.png"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="19" type="saw" x="0" y="0" width="16" height="16">
  <properties>
   <property name="animation" value="{&quot;idle&quot;:{&quot;frames&quot;:[0,1,2,3],&quot;duration&quot;:50}}"/>
  </properties>
  <image width="64" height="16" source="../../images/saw.png"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="2" y="4" width="12" height="12"/>
  </objectgroup>
 </tile>
 <tile id="20" type="turret" x="0" y="0" width="16" height="16">
  <properties>
   <property name="animation" value="{&quot;idle&quot;:{&quot;frames&quot;:[0],&quot;duration&quot;:100},&quot;fire&quot;:{&quot;row&quot;:1,&quot;frames&quot;:[0,1,2],&quot;duration&quot;:70,&quot;loop&quot;:false}}"/>
   <property name="faces_right" type="bool" value="true"/>
  </properties>
  <image width="48" height="32" source="../../images/turret.png"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="1" y="2" width="14" height="14"/>
  </objectgroup>
 </tile>
 <tile id="21" type="flyer" x="0" y="0" width="48" height="48">
  <properties>
   <property name="animation" value="{&quot;fly&quot;:{&quot;frames&quot;:[0,1,2,3,4,5],&quot;duration&quot;:90},&quot;hurt&quot;:{&quot;row&quot;:1,&quot;frames&quot;:[0,1],&quot;duration&quot;:100},&quot;fire&quot;:{&quot;row&quot;:2,&quot;frames&quot;:[0,1],&quot;duration&quot;:120}}"/>
   <property name="faces_right" type="bool" value="true"/>
   <property name="health" type="int" value="3"/>
   <property name="title" value="Owl"/>
  </properties>
  <image width="288" height="144" source="../../images/boss.png"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="8" y="16" width="32" height="32"/>
  </objectgroup>
 </tile>
</tileset>
