<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" tiledversion="1.10.2" name="surfaces" tilewidth="16" tileheight="16" tilecount="36" columns="12">
 <image source="surfaces.png" width="192" height="48"/>
 <tile id="0">
  <properties>
   <property name="friction" type="float" value="0.98"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1">
  <properties>
   <property name="friction" type="float" value="0.98"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="2">
  <properties>
   <property name="friction" type="float" value="0.98"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="3">
  <properties>
   <property name="friction" type="float" value="0.98"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="4">
  <properties>
   <property name="friction" type="float" value="0.98"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="12">
  <properties>
   <property name="conveyor" type="float" value="60"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="12" duration="33"/>
   <frame tileid="13" duration="33"/>
   <frame tileid="14" duration="33"/>
   <frame tileid="15" duration="33"/>
  </animation>
 </tile>
 <tile id="16">
  <properties>
   <property name="conveyor" type="float" value="60"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="16" duration="33"/>
   <frame tileid="17" duration="33"/>
   <frame tileid="18" duration="33"/>
   <frame tileid="19" duration="33"/>
  </animation>
 </tile>
 <tile id="20">
  <properties>
   <property name="conveyor" type="float" value="60"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="20" duration="33"/>
   <frame tileid="21" duration="33"/>
   <frame tileid="22" duration="33"/>
   <frame tileid="23" duration="33"/>
  </animation>
 </tile>
 <tile id="24">
  <properties>
   <property name="conveyor" type="float" value="-60"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="24" duration="33"/>
   <frame tileid="25" duration="33"/>
   <frame tileid="26" duration="33"/>
   <frame tileid="27" duration="33"/>
  </animation>
 </tile>
 <tile id="28">
  <properties>
   <property name="conveyor" type="float" value="-60"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="28" duration="33"/>
   <frame tileid="29" duration="33"/>
   <frame tileid="30" duration="33"/>
   <frame tileid="31" duration="33"/>
  </animation>
 </tile>
 <tile id="32">
  <properties>
   <property name="conveyor" type="float" value="-60"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="32" duration="33"/>
   <frame tileid="33" duration="33"/>
   <frame tileid="34" duration="33"/>
   <frame tileid="35" duration="33"/>
  </animation>
 </tile>
</tileset>
