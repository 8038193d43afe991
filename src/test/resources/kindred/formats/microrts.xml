<rts.Trace><rts.units.UnitTypeTable><rts.units.UnitType name="Worker" produceTime="50"/></rts.units.UnitTypeTable>
<entries><rts.TraceEntry time="0"><rts.PhysicalGameState width="2" height="2"><terrain>0001</terrain>
<players><rts.Player ID="0" resources="5"/></players>
<units><rts.units.Unit type="Base" ID="6" player="0" x="0" y="1" resources="0" hitpoints="10"/></units>
</rts.PhysicalGameState>
<actions><action unitID="6"><UnitAction type="4" parameter="0" unitType="Worker"/></action></actions>
</rts.TraceEntry></entries></rts.Trace>
