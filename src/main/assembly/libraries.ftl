The libraries that come with MapReduce Twins, each under the licence that its POM declares.
The folders beside this list hold the licence and notice files that their jars have.
<#list dependencyMap as entry>
<#assign library = entry.getKey()/>

${library.groupId}:${library.artifactId}:${library.version}
<#list library.licenses as license>
    ${(license.name!"")?trim}<#if license.url??> <${license.url?trim}></#if>
</#list>
</#list>
