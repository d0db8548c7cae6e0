<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="tiles" tilewidth="16" tileheight="16" tilecount="14" columns="14">
 <image source="tiles.png" width="224" height="16"/>
 <tile id="0"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="1"><properties><property name="one_way" type="bool" value="true"/></properties></tile>
 <tile id="2"><properties><property name="ladder" type="bool" value="true"/></properties></tile>
 <tile id="3"><properties><property name="hazard" type="bool" value="true"/></properties></tile>
 <tile id="4"><properties><property name="slope" type="string" value="0_1"/></properties></tile>
 <tile id="5"><properties><property name="slope" type="string" value="1_0"/></properties></tile>
 <tile id="6"><properties><property name="slope" type="string" value="0_2"/></properties></tile>
 <tile id="7"><properties><property name="slope" type="string" value="2_1"/></properties></tile>
 <tile id="9"><properties><property name="slope" type="string" value="1_2"/></properties></tile>
 <tile id="10"><properties><property name="slope" type="string" value="2_0"/></properties></tile>
 <tile id="11"><properties><property name="unisolid" type="bool" value="true"/></properties></tile>
 <tile id="12"><objectgroup><object id="1" x="0" y="8" width="16" height="8"/></objectgroup></tile>
 <tile id="13"><objectgroup><object id="1" x="0" y="16"><polygon points="0,0 16,-16 16,0"/></object></objectgroup></tile>
</tileset>
